// Creature trait: takes `percent` of the damage of the `kinds`.

fn rule_damage_taken(me, amount, e) {
    if e.kind in this.kinds { amount * this.percent / 100 } else { amount }
}
