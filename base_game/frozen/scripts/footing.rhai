import "library/rooms" as rooms;

// The safe cell of the actor's room that is furthest from `from`, up to `steps` away. None in a corridor.
fn far_cell(actor, from, steps) {
    let best = ();
    let furthest = from.distance(actor);
    for cell in rooms::middle(actor) {
        let away = from.distance(cell);
        if away > furthest && away <= steps && cell.is_free() && !cell.is_hazard() && path(actor, cell) != () {
            best = cell;
            furthest = away;
        }
    }
    best
}
