// Gear trait: the bearer's spells cost `percent` of their mana.

fn rule_spell_cost(me, cost) {
    cost * this.percent / 100
}
