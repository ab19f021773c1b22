// Creature trait: has `effect` when the hero walks in on it. One that a wound or an alarm has woken does not.

fn on_wake(me) {
    let is_undisturbed = me.pool("hp") == me.stat("hp") && !level().recall("base:stragglers_are_called", false);
    if is_undisturbed && me.is_explored() {
        me.add_effect(this.effect);
    }
}
