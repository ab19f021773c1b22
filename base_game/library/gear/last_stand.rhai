// Gear trait: attacks gain `bonus` might while the bearer is at half health or less.

fn rule_might(me, might, e) {
    if e.kind == "attack" && me.pool("hp") * 2 <= me.stat("hp") { might + this.bonus } else { might }
}
