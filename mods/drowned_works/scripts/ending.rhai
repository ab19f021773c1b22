// Systems answer before the level does, so an ending that the hero has earned by eating monsters is kept.
fn rule_ending(hero, screen) {
    if screen == "" { "drowned_works:ending" } else { screen }
}
