// Gear trait: the bearer takes no damage from lightning.

fn rule_damage_taken(me, amount, e) {
    if e.kind == "shock" { 0 } else { amount }
}
