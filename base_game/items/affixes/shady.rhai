// Affix: the bearer takes `amount` less from attacks while the lantern is shuttered. Like `def`, it leaves at least 1.

fn rule_damage_taken(me, amount, e) {
    if e.kind == "attack" && me.has_effect("shuttered") { max(amount - this.amount, min(amount, 1)) } else { amount }
}
