// Affix: spells cost `discount` less mana, but never become free, and each takes `health` from the bearer.

fn rule_spell_cost(me, cost) {
    max(cost - this.discount, min(cost, 1))
}

fn on_use(me, e) {
    if e.copy.has_tag("magic") {
        me.spend("hp", this.health);
    }
}
