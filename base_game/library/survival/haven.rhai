// Level trait: makes `rule_in_haven` true, which pauses hunger, the lantern and dread.

fn rule_in_haven(hero, is_safe) {
    true
}
