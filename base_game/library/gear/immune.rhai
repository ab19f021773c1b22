// Gear trait: `effect` ends on the bearer as soon as it starts.

fn on_effect_start(me, e) {
    if e.effect == this.effect {
        me.remove_effect(this.effect);
    }
}
