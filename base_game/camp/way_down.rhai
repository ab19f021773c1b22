fn stepped_on(me, actor) {
    if actor.is_hero && next_level() != () {
        travel(next_level());
    }
}
