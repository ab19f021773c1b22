// Affix: attacks gain `bonus` might while the bearer is at full health, and otherwise lose `penalty`.

fn rule_might(me, might, e) {
    if e.kind != "attack" {
        might
    } else if me.pool("hp") == me.stat("hp") {
        might + this.bonus
    } else {
        might - this.penalty
    }
}
