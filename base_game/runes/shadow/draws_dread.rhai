// Effect trait: dread rises as it does in the dark.

fn rule_in_the_dark(hero, is_dark) {
    true
}
