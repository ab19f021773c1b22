// The same trait serves a creature and a suit, since equipment hears the rules about its bearer.
fn rule_damage_taken(me, amount, e) {
    if e.kind == "shock" { 0 } else { amount }
}
