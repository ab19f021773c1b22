// Effect trait: the bearer's spells cost half, rounded down, but never become free.

fn rule_spell_cost(me, cost) {
    max(cost / 2, min(cost, 1))
}
