fn rule_might(me, might, e) {
    let own_atk = me.stat("atk") - (me.equipped("weapon")?.stat("atk") ?? 0);
    if e.kind == "attack" { might + max(me.stat("mag") - own_atk, 0) } else { might }
}
