// Gear traits `inflicts` and `envenoms`: an attack has a `percent` chance to put `effect` on its target.

fn on_attack(me, e) {
    if chance(this.percent) {
        e.target.add_effect(this.effect);
    }
}
