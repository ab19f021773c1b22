fn rule_damage_taken(me, amount) {
    min(amount, this.most)
}
