// Script of the effect `poacher_dangling`: attacks on the bearer deal `percent` more, rounded up.

fn rule_damage_taken(me, amount, e) {
    if e.kind == "attack" { amount + (amount * this.percent + 99) / 100 } else { amount }
}
