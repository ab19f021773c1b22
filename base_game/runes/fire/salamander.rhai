// Script of `salamander_rune`: fire does not hurt the bearer, who leaves one behind by stepping just after a blow.

import "runes/fire/kindle" as kindle;

fn rule_may_burn(me, may) {
    false
}

fn rule_damage_taken(me, amount, e) {
    if e.kind in ["burn", "flame"] { 0 } else { amount }
}

fn on_attack(me, e) {
    me.remember("salamander_blow", #{ turn: turn(), target: e.target });
}

// Walking on after a kill lights nothing, nor does changing places with an ally.
fn on_step(me, e) {
    let blow = me.recall("salamander_blow", ()) ?? return;
    me.remember("salamander_blow", ());
    if turn() <= blow.turn + 1 && blow.target.alive && actor_at(e.from) == () {
        kindle::ground(me, [e.from]);
    }
}
