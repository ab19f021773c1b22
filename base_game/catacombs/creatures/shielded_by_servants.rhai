// Creature trait: takes `amount` less damage, down to 1, while any enemy with the tag `tag` is alive.

fn rule_damage_taken(me, amount) {
    for other in enemies() {
        if other.has_tag(this.tag) {
            return max(amount - this.amount, min(amount, 1));
        }
    }
    amount
}
