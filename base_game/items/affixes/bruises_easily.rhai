// Gear trait: an attack or a spell that hurts the bearer deals `amount` more.

fn rule_damage_taken(me, amount, e) {
    if amount > 0 && e.kind in ["attack", "magic"] { amount + this.amount } else { amount }
}
