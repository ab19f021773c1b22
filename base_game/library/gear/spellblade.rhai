fn rule_might(me, might, e) {
    if e.kind == "attack" { might + me.stat("mag") / 2 } else { might }
}
