// Gear trait: the bearer cannot be set alight, and takes no damage from flames.

fn rule_may_burn(me, may) {
    false
}

fn rule_damage_taken(me, amount, e) {
    if e.kind in ["burn", "flame"] { 0 } else { amount }
}
