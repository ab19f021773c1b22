fn rule_springs_traps(me, springs) {
    false
}
