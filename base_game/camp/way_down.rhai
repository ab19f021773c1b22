// Script of the prop `way_down`: sends the hero who steps on it to the next level.

fn stepped_on(me, actor) {
    if actor.is_hero && next_level() != () {
        travel(next_level());
    }
}
