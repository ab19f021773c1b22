fn stood_on(me, stander) {
    if stander.is_hero || stander.awake {
        stander.add_effect(this.effect);
    }
}
