// Gear trait: attacks gain half of the bearer's `mag` as might, rounded down.

fn rule_might(me, might, e) {
    if e.kind == "attack" { might + me.stat("mag") / 2 } else { might }
}
