// Creature trait: takes no damage of one `kind`.

fn rule_damage_taken(me, amount, e) {
    if e.kind == this.kind { 0 } else { amount }
}
