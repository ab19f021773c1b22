// Effect trait: the bearer takes `amount` less from all damage.

fn rule_damage_taken(me, amount) {
    amount - this.amount
}
