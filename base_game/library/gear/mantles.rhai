// Gear trait: the bearer takes 1 less from attacks and magic for each `every` points of `mag`.
// Like `def`, it leaves at least 1 damage.

fn rule_damage_taken(me, amount, e) {
    if e.kind in ["attack", "magic"] {
        max(amount - me.stat("mag") / max(this.every, 1), min(amount, 1))
    } else {
        amount
    }
}
