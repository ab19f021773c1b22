// Script of the ability `shadow_pounce`: teleports to the target's far side, and strikes it from hiding.

fn refusal(me, target) {
    if !me.rule("may_be_moved", true) {
        "You cannot move."
    } else if landing(me, target) == () {
        "There is nowhere safe to land."
    }
}

fn touches(me, target) {
    if refusal(me, target) == () { [landing(me, target)] + target.cells } else { [] }
}

fn activate(me, target) {
    let cell = landing(me, target);
    show_burst("shadow_swirl", [me.pos, cell]);
    me.teleport(cell);
    // The blow ends it at once, so `sought` need not forbid it.
    me.add_effect("vanished", 1);
    me.attack(target);
}

// Returns the furthest safe cell beside the target, or `()`. It must be one that the user could walk back from.
fn landing(me, target) {
    let best = ();
    for cell in target.neighbours() {
        let is_safe = cell.is_free() && !cell.is_hazard() && cell.is_explored();
        if is_safe && (best == () || rank(me, cell) > rank(me, best)) && path(cell, me) != () {
            best = cell;
        }
    }
    best
}

// The square of the straight distance, by which the cell behind a neighbour is further than those at its sides.
fn rank(me, cell) {
    let dx = cell.x - me.pos.x;
    let dy = cell.y - me.pos.y;
    dx * dx + dy * dy
}
