// Gear trait: the bearer never takes more than `most` damage at once.

fn rule_damage_taken(me, amount) {
    min(amount, this.most)
}
