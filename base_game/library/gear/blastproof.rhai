fn rule_damage_taken(me, amount, e) {
    if e.source != () && e.source == me { 0 } else { amount }
}
