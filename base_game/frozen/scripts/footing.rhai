// Where a creature can go.

// Whether the hero can step clear of `cells`, onto a cell that no enemy but the attacker can take first.
fn leaves_a_way_out(attacker, cells) {
    if !hero().rule("may_act", true) {
        return false;
    }
    for cell in hero().neighbours() {
        let is_safe = cell !in cells && cell.is_free() && !cell.is_hazard();
        if is_safe && !is_contested(cell, attacker) && hero().rule("may_move", true, #{ to: cell }) {
            return true;
        }
    }
    false
}

fn is_contested(cell, attacker) {
    for other in actors_near(cell, 1) {
        if other.hostile && other != attacker {
            return true;
        }
    }
    false
}

// The safe cell of the actor's room that is furthest from `from`, up to `steps` away. None in a corridor.
fn far_cell(actor, from, steps) {
    let best = ();
    let furthest = from.distance(actor);
    for cell in actor.room_cells() {
        let away = from.distance(cell);
        if away > furthest && away <= steps && cell.is_free() && !cell.is_hazard() && path(actor, cell) != () {
            best = cell;
            furthest = away;
        }
    }
    best
}
