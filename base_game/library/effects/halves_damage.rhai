// Effect trait: halves all damage that the bearer takes, rounded down.

fn rule_damage_taken(me, amount) {
    amount / 2
}
