// Creature trait: each attack adds a dose of `effect`, and being moved in any way removes them all.

fn on_attack(me) {
    me.add_effect(this.effect);
}

fn on_step(me) {
    me.remove_effect(this.effect);
}
