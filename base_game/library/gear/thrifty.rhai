// Nothing that had a cost becomes free.
fn rule_spell_cost(me, cost) {
    max(cost - this.discount, min(cost, 1))
}
