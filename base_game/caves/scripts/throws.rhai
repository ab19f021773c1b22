// Module for creatures that throw something, which marks the floor and lands after the target's next action.

import "library/mana" as mana;

// Returns whether `me` has something left to throw, and the target is far enough off to throw it at.
fn is_armed(me, foe, cost) {
    mana::can_pay(me, cost) && me.distance(foe) > 1
}

// Returns whether `me` has rested since its last throw, and has the place in range and in sight.
fn can_reach(me, place, how) {
    me.is_ready("throws", how.cooldown) && me.distance(place) <= how.range && me.sees(place)
}

// `how` is the trait's parameters. The missile is shown flying to `place`.
fn launch(me, place, effect, cells, how) {
    mana::pay(me, how.cost);
    me.start_cooldown("throws");
    me.show_pose("attack");
    show_flight(how.sprite, me, place);
    me.cover(effect, cells);
}
