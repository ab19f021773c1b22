// Creature trait: attacks get only half of the weapon's `atk`, rounded down.
// Otherwise a fallen hero who carries a weapon from a deeper level would be too strong.

fn rule_might(me, might, e) {
    let weapon = me.equipped("weapon");
    if e.kind == "attack" && weapon != () { might - (weapon.stat("atk") + 1) / 2 } else { might }
}
