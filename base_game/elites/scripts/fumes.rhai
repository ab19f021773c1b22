// Effect trait: an attack or a spell that hurts the bearer releases `field` on its cell. Poison does not hurt it.

fn on_damaged(me, e) {
    if e.amount > 0 && (e.kind == "attack" || e.kind == "magic") {
        add_field(me, this.field, this.amount);
    }
}

fn rule_damage_taken(me, amount, e) {
    if e.kind == "poison" { 0 } else { amount }
}
