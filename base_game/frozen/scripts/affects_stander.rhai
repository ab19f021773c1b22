fn on_round_end(me) {
    let stander = actor_at(me);
    if stander != () && (stander.is_hero || stander.awake) {
        stander.add_effect(this.effect);
    }
}
