// Gear trait: attacks use `mag` instead of the unarmed `atk`, if `mag` is higher. The weapon's `atk` still adds.

fn rule_might(me, might, e) {
    let unarmed_atk = me.stat("atk") - (me.equipped("weapon")?.stat("atk") ?? 0);
    if e.kind == "attack" { might + max(me.stat("mag") - unarmed_atk, 0) } else { might }
}
