// Effect trait: blocks all damage from an attack or from magic, and spends one charge of `effect` each time.

import "library/effects/charges" as charges;

fn rule_damage_taken(me, amount, e) {
    if is_a_hit(e) { 0 } else { amount }
}

fn on_damaged(me, e) {
    if is_a_hit(e) {
        charges::use_one(me, this.effect);
    }
}

fn on_round_end(me) {
    charges::sustain(me, this.effect);
}

// Other damage, such as poison, is not blocked, so that it does not waste a charge.
fn is_a_hit(e) {
    e.kind == "attack" || e.kind == "magic"
}
