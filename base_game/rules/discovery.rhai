// Script of the system `discovery`: wakes an enemy when the hero enters its room, or when it is damaged.
// An enemy does nothing until it wakes, and enemies take their turns in the order in which they woke.

fn on_explore(hero, e) {
    for actor in e.actors.nearest_first(hero) {
        wake_if_hostile(actor);
    }
}

fn on_damaged(me) {
    wake_if_hostile(me);
}

// An enemy that spawns in an explored place wakes at once.
fn on_spawn(me) {
    if me.is_explored() {
        wake_if_hostile(me);
    }
}

fn wake_if_hostile(actor) {
    if actor.hostile {
        actor.wake();
    }
}
