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

// A shot gains nothing, so it spends nothing.
fn on_attack(me) {
    let weapon = me.equipped("weapon");
    if weapon == () || !weapon.has_tag("ranged") {
        charges::use_one(me, this.effect);
    }
}
