// Ability trait: hits the target and shoves it. If it crashes into something, it is hurt again and stunned.

import "library/effects/stun" as stun;
import "library/elements/shove" as shove;
import "library/gear/blows" as blows;
import "runes/shove/force" as force;

fn activate(me, target) {
    me.show_pose("attack");
    me.hit(target, "attack", this.power);
    if !target.alive {
        return;
    }
    if force::is_too_heavy(target) {
        show_words("Too heavy", target, "muted");
        return;
    }
    show_burst("dust_puff", [target.pos]);
    let moved = shove::back(me, target, me, this.cells);
    if moved < this.cells && target.alive && is_backed(me, target) {
        force::bruise(me, target, this.crash_percent);
        stun::inflict(target, this.effect);
    }
}

// A ray stops at a wall or a shut door. A pit also ends a shove, but is nothing to crash into.
fn is_backed(me, foe) {
    let cell = blows::behind(me, foe);
    actor_at(cell) != () || foe.ray(cell, 1).is_empty() || !cell.is_free() && !is_a_pit(cell)
}

fn is_a_pit(cell) {
    cell.terrain_at() == "base:chasm" || cell.ground_has_tag("deep") || cell.ground_has_tag("molten")
}
