fn rule_damage_taken(me, amount, e) {
    if e.kind == "magic" { 0 } else { amount }
}
