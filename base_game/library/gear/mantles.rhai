// Like DEF, it leaves at least 1.
fn rule_damage_taken(me, amount, e) {
    if e.kind in ["attack", "magic"] { max(amount - me.stat("mag") / max(this.every, 1), min(amount, 1)) } else { amount }
}
