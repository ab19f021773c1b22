// A journey between levels is a map that the prompts hand on: where it leads (`next`), how many level-up `picks`
// it brings, and the `number` of the pick that is due.

fn go_on(journey) {
    if journey.number <= journey.picks {
        ask("level_up", journey);
    } else {
        travel(journey.next);
    }
}
