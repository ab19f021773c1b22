// An enemy does nothing until it is discovered. The order of waking is the order of turns.

fn on_explore(hero, e) {
    for actor in e.actors.nearest_first(hero) {
        discover(actor);
    }
}

fn on_damaged(me) {
    discover(me);
}

// Whatever appears where the hero has already been needs no discovering.
fn on_spawn(me) {
    if me.is_explored() {
        discover(me);
    }
}

fn discover(actor) {
    if actor.hostile {
        actor.wake();
    }
}
