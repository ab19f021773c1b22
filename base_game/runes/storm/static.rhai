// Script of `static_rune`: moving builds a charge, which the next blow releases as a shock.

import "runes/elemental/bearer" as bearer;
import "runes/storm/shock" as shock;

// A slide or a dash counts for every cell that it covers.
fn on_step(me, e) {
    if !bearer::is_spare(me, "static_rune") {
        let charge = min(me.strength("static_charge") + me.distance(e.from), bearer::atk_over(me, this.divisor));
        me.add_effect("static_charge", this.rounds, max(charge, 1));
    }
}

fn on_attack(me, e) {
    let charge = me.strength("static_charge");
    if me.remove_effect("static_charge") {
        shock::release(me, me, [e.target], charge, []);
    }
}
