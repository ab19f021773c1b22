// Prop trait: puts `effect` on the hero or awake actor that ends a round on the prop.

fn stood_on(me, stander) {
    if stander.is_hero || stander.awake {
        stander.add_effect(this.effect);
    }
}
