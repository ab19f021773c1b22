// Script of the ability `archive_pop_up`: raises a row of three `shelf` props across the aim, for `rounds` rounds.

fn refusal(me, target) {
    if !has_room(target) { "There is no room for a shelf." }
}

fn touches(me, target) {
    row(me, target)
}

fn activate(me, target) {
    for cell in row(me, target) {
        place_prop(this.shelf, cell).remember("rounds_left", this.rounds);
    }
}

fn row(me, target) {
    let across = pos(target.pos.y - me.pos.y, target.pos.x - me.pos.x);
    let cells = [target.pos, target.offset(across.x, across.y), target.offset(-across.x, -across.y)];
    cells.filter(|cell| has_room(cell))
}

fn has_room(cell) {
    cell.is_free() && cell.prop_at() == ()
}
