// Gear trait: an attack shoves its target sideways by `cells`, toward the side that is worse for it.
// It then rests for a round, or a lone foe would spend every turn walking back.

import "library/elements/shove" as shove;

fn on_attack(me, e) {
    let foe = e.target;
    if !foe.alive || !me.is_ready("swats_aside", 1) {
        return;
    }
    let is_in_a_row = abs(foe.pos.x - me.pos.x) >= abs(foe.pos.y - me.pos.y);
    let sides = if is_in_a_row { [foe.offset(0, 1), foe.offset(0, -1)] } else { [foe.offset(1, 0), foe.offset(-1, 0)] };
    if peril(foe, sides[1]) > peril(foe, sides[0]) {
        sides.reverse();
    }
    if peril(foe, sides[0]) > 0 {
        me.start_cooldown("swats_aside");
        shove::back(me, foe, sides[1], this.cells);
    }
}

// Ranks a cell: 0 if it is blocked, then open ground, a hazard, and ground that cannot hold the foe.
fn peril(foe, cell) {
    if foe.can_enter(cell) {
        if cell.is_hazard() { 2 } else { 1 }
    } else if cell.terrain_at() != () && cell.actor_at() == () && cell.prop_at() == () && cell in foe.square(1) {
        3
    } else {
        0
    }
}
