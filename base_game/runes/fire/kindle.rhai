// Module: how the runes of fire light foes and floors.

import "library/elements/fire" as fire;
import "library/hints" as hints;

const BLAZE = 100; // burns for three rounds, as long as the effect `rune_fire` lasts

fn foe(me, victim) {
    if !fire::ignite(me, victim) {
        return;
    }
    show_burst("flame", victim.cells);
    if me.is_hero && (victim.ground_has_tag("flammable") || victim.ground_has_tag("volatile")) {
        hints::once("rune_fire", "A burning foe lights grass, gas and bridges. Mind what you stand on.");
    }
}

fn ground(me, cells) {
    for cell in cells {
        add_field(cell, "fire", global::BLAZE);
    }
    me.cover("rune_fire", cells);
}
