// Effect trait: a melee weapon's `atk` counts `percent` more, and each attack spends one charge of `effect`.

import "library/effects/charges" as charges;

fn rule_might(me, might, e) {
    let weapon = me.equipped("weapon");
    if e.kind != "attack" || weapon == () || weapon.has_tag("ranged") {
        return might;
    }
    might + (weapon.stat("atk") * this.percent + 99) / 100 // rounded up
}

fn on_round_end(me) {
    charges::sustain(me, this.effect);
}

// Only a melee weapon gets the bonus, so other attacks spend no charge.
fn on_attack(me) {
    let weapon = me.equipped("weapon");
    if weapon != () && !weapon.has_tag("ranged") {
        charges::use_one(me, this.effect);
    }
}
