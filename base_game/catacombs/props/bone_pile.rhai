fn stepped_on(me, actor) {
    if actor.is_hero {
        me.remove();
    }
}
