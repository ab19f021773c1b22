// Gear trait: attacks gain `bonus` might against a target at full health.

fn rule_might(me, might, e) {
    let is_unhurt = e.target.pool("hp") == e.target.stat("hp");
    if e.kind == "attack" && is_unhurt { might + this.bonus } else { might }
}
