// Script of the level `camp`: greets the hero, and lights the whole map.

fn on_arrive(hero) {
    say("Walk into the guide to talk. The stairs lead down.", "bright");
}

// The camp has fires of its own, so no lantern is needed to see across it.
fn rule_sight(hero, reach) {
    max(reach, 200)
}
