// Effect trait: the bearer takes no damage from magic.

fn rule_damage_taken(me, amount, e) {
    if e.kind == "magic" { 0 } else { amount }
}
