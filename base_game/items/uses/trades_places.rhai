// Item trait: the user and the target change places, if the user could also have walked there.

fn refusal(me, target) {
    if target.cells.len() > 1 || !target.rule("may_be_moved", true) || !me.rule("may_be_moved", true) {
        "That one will not budge."
    } else if path(me, target) == () || target.terrain_at() in this.pits {
        "You could not land there."
    } else if spare_cell(me, target) == () {
        "There is no room to turn."
    }
}

fn activate(me, target) {
    let here = me.pos;
    let there = target.pos;
    // Two actors never share a cell, so the target waits on a spare one.
    target.teleport(spare_cell(me, target));
    target.teleport(if me.teleport(there) { here } else { there });
    show_burst("dust_puff", [here, there]);
}

// Returns a cell where a moment's stay sets nothing off.
fn spare_cell(me, target) {
    for cell in target.square(2) + me.square(2) {
        if target.can_enter(cell) && cell.prop_at() == () && !cell.is_hazard() && cell.terrain_at() == () {
            return cell;
        }
    }
}
