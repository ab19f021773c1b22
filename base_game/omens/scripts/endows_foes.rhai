// Variant trait: one in `every` enemies gets `effect` as it first wakes.

import "omens/scripts/foes" as foes;

// By now an elite has its own effect, whose aura therefore stays the one that shows.
fn on_wake(me) {
    let key = `weighed_for_${this.effect.split(":")[1]}`;
    if !foes::is_foe(me) || me.recall(key, false) {
        return;
    }
    me.remember(key, true);
    let before = level().recall(key, 0);
    level().remember(key, before + 1);
    if before % max(this.every, 1) == 0 {
        me.add_effect(this.effect);
    }
}
