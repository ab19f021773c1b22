// Script of the system `discovery`: wakes a creature when the hero enters its room, or when it is damaged.
// A creature does nothing until it wakes, and creatures take their turns in the order in which they woke.
// Bystanders, which take no side, stay asleep.

fn on_explore(hero, e) {
    for actor in e.actors.nearest_first(hero) {
        wake_if_fighter(actor);
    }
}

fn on_damaged(me) {
    if !me.awake {
        wake_if_fighter(me);
    }
}

// A creature that spawns in an explored place wakes at once.
fn on_spawn(me) {
    if me.is_explored() {
        wake_if_fighter(me);
    }
}

fn wake_if_fighter(actor) {
    if actor.takes_sides && !actor.is_hero {
        actor.wake();
    }
}
