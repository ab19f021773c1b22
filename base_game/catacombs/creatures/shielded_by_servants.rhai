// Creature trait: takes `amount` less damage, down to 1, while any ally with the tag `tag` is alive.

fn rule_damage_taken(me, amount) {
    for other in actors() {
        if other.has_tag(this.tag) && me.is_ally(other) {
            return max(amount - this.amount, min(amount, 1));
        }
    }
    amount
}
