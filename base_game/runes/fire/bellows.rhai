// Script of `bellows_rune`: the bearer's fires burn hotter, and every few blows start one.

import "runes/elemental/bearer" as bearer;
import "runes/elemental/beat" as beat;
import "runes/fire/kindle" as kindle;

fn on_attack(me, e) {
    if !bearer::is_spare(me, "bellows_rune") && beat::falls(me, "base:bellows_ready", this.every) {
        kindle::foe(me, e.target);
    }
}

fn rule_burn_damage(me, damage) {
    max(damage, bearer::atk_over(me, this.divisor))
}
