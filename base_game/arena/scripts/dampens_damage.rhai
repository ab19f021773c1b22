// What is taken off rounds down, so that even the weakest blow still tells.
fn rule_damage_taken(me, amount) {
    amount - amount * this.percent / 100
}
