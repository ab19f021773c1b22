// Gear trait: the bearer's hits of `kind` gain `bonus` might while the lantern is shuttered.

fn rule_might(me, might, e) {
    if e.kind == this.kind && me.has_effect("shuttered") { might + this.bonus } else { might }
}
