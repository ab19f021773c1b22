// Affix: attacks gain `bonus` might against a target on water or ice.

fn rule_might(me, might, e) {
    let foe = e.target;
    let is_on_water = foe.ground_has_tag("wet") || foe.ground_has_tag("icy") || foe.ground_has_tag("floe");
    if e.kind == "attack" && is_on_water { might + this.bonus } else { might }
}
