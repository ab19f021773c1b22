// Module: a short run to the place where a creature works its trick.

// Runs to the cell if a clear and safe path of at most `pace` steps leads there. Returns whether `me` stands on it.
fn to(me, goal, pace) {
    if me.pos == goal {
        return true;
    }
    if me.distance(goal) > pace || !goal.is_free() {
        return false;
    }
    let steps = path(me, goal) ?? return false;
    if steps.len() > pace || steps.some(|cell| !cell.is_free() || cell.is_hazard()) {
        return false;
    }
    for cell in steps {
        if !me.alive || !me.step_to(cell) {
            return false;
        }
    }
    true
}
