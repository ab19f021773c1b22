// A weapon from deeper down must not make it a match for anyone.
fn rule_might(me, might, e) {
    let weapon = me.equipped("weapon");
    if e.kind == "attack" && weapon != () { might - (weapon.stat("atk") + 1) / 2 } else { might }
}
