// Module: how the runes of frost chill a foe.

import "library/elements/cold" as cold;

const FRESH_FIRE = 3; // the rounds left of `alight` in the round in which it starts

// A fire that was lit in this same round stays, or else the order of two runes in their sockets would matter.
fn foe(me, victim, doses) {
    if !victim.alive {
        return;
    }
    let is_just_lit = victim.rounds_left("alight") >= global::FRESH_FIRE;
    cold::chill(me, victim, doses);
    if is_just_lit {
        victim.add_effect("alight");
    }
    show_burst("rune_chill", victim.cells);
    sound("ice_crack");
}
