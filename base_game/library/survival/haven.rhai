fn rule_in_haven(hero, is_safe) {
    true
}
