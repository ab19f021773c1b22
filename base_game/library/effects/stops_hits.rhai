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

// Poison and the like get through, rather than waste a charge.
fn is_a_hit(e) {
    e.kind == "attack" || e.kind == "magic"
}
