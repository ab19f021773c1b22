// Script of `shatter_rune`: the bearer's blows and spells hit frozen foes harder, and every few blows freeze.

import "runes/elemental/bearer" as bearer;
import "runes/elemental/beat" as beat;
import "runes/frost/bite" as bite;

fn rule_might(me, might, e) {
    let shatters = is_frozen(e.target) && !bearer::is_spare(me, "shatter_rune");
    if shatters { might + bearer::atk_over(me, this.divisor) } else { might }
}

fn on_attack(me, e) {
    if bearer::is_spare(me, "shatter_rune") {
        return;
    }
    if is_frozen(e.target) {
        show_burst("ice_shatter", e.target.cells);
        sound("ice_break");
    }
    if beat::falls(me, "base:shatter_ready", this.every) {
        bite::lock(me, e.target);
    }
}

fn is_frozen(foe) {
    foe.has_effect("frostbound") || foe.has_effect("icelocked")
}
