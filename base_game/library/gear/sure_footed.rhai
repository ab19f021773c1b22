// Gear trait: the bearer does not set off traps.

fn rule_springs_traps(me, springs) {
    false
}
