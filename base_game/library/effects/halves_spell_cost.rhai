// Rounded down, but nothing that had a cost becomes free.
fn rule_spell_cost(me, cost) {
    max(cost / 2, min(cost, 1))
}
