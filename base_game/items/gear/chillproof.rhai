// Gear trait: the bearer cannot be chilled, and the `effects` end on it as soon as they start.

fn rule_may_be_chilled(me, may) {
    false
}

fn on_effect_start(me, e) {
    if e.effect in this.effects {
        me.remove_effect(e.effect);
    }
}
