// Gear trait: the bearer takes no damage from the bearer's own bombs and spells.

fn rule_damage_taken(me, amount, e) {
    if e.source != () && e.source == me { 0 } else { amount }
}
