// Gear trait: the bearer's spells cost `discount` less, but never become free.

fn rule_spell_cost(me, cost) {
    max(cost - this.discount, min(cost, 1))
}
