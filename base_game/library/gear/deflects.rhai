// Gear trait: the bearer takes `amount` less damage from anyone who is not adjacent. Like `def`, it leaves at least 1.

fn rule_damage_taken(me, amount, e) {
    let is_from_afar = e.source != () && me.distance(e.source) > 1;
    if is_from_afar { max(amount - this.amount, min(amount, 1)) } else { amount }
}
