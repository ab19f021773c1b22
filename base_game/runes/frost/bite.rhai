// Module: how the runes of frost chill and freeze a foe.

import "library/elements/cold" as cold;

const DOSES_THAT_FREEZE = 3;
const FRESH_FIRE = 3; // the rounds left of `alight` in the round in which it starts

// Just after a freeze, chill stops short of the next. Otherwise a full set of runes would freeze a crowd foe by foe.
fn nip(me, victim, doses) {
    if me.has_effect("frost_spent") {
        doses = min(doses, global::DOSES_THAT_FREEZE - 1 - victim.strength("chilled"));
    }
    if doses > 0 {
        apply(me, victim, doses);
    }
}

fn lock(me, victim) {
    apply(me, victim, global::DOSES_THAT_FREEZE);
}

fn apply(me, victim, doses) {
    if !victim.alive {
        return;
    }
    let is_just_lit = victim.rounds_left("alight") >= global::FRESH_FIRE;
    let was_frozen = victim.has_effect("frostbound");
    cold::chill(me, victim, doses);
    // A fire of this same round stays, or else the order of two runes in their sockets would matter.
    if is_just_lit {
        victim.add_effect("alight");
    }
    if !was_frozen && victim.has_effect("frostbound") {
        me.add_effect("frost_spent");
    }
    show_burst("rune_chill", victim.cells);
    sound("ice_crack");
}
