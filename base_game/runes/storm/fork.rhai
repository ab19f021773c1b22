// Script of `fork_rune`: the bearer's lightning leaps further, and every few blows release some.

import "runes/elemental/bearer" as bearer;
import "runes/elemental/beat" as beat;
import "runes/storm/shock" as shock;

fn on_attack(me, e) {
    if !bearer::is_spare(me, "fork_rune") && beat::falls(me, "base:fork_ready", this.every) {
        shock::release(me, me, [e.target], bearer::atk_over(me, this.divisor), []);
    }
}

fn rule_shock_leaps(me, leaps) {
    if bearer::is_spare(me, "fork_rune") { leaps } else { leaps + this.leaps }
}
