fn rule_damage_taken(me, amount) {
    amount / 2
}
