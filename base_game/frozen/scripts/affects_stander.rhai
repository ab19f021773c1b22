// Trait for a prop, a terrain or a field: puts `effect` on the hero or awake actor that ends a round on it.

fn stood_on(me, stander) {
    if stander.is_hero || stander.awake {
        stander.add_effect(this.effect);
    }
}
