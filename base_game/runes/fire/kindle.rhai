// Module: how the runes of fire light foes and floors.

import "library/elements/fire" as fire;
import "library/hints" as hints;

const BLAZE = 100; // burns for three rounds, as long as the effect `rune_fire` lasts

// The bearer cannot choose when a rune acts, so it starts no fire that might be the bearer's last.
fn is_held(me) {
    me.ground_has_tag("volatile") || me.ground_has_tag("roped")
}

fn foe(me, victim) {
    if is_held(me) {
        advise(me, "rune_fire_held", "Your runes light nothing while you stand in rot gas or on a rope bridge.");
    } else if fire::ignite(me, victim) {
        show_burst("flame", victim.cells);
        if victim.ground_has_tag("flammable") {
            advise(me, "rune_fire", "A burning foe lights grass, gas and bridges. Mind what you stand on.");
        }
    }
}

fn ground(me, cells) {
    for cell in cells {
        add_field(cell, "fire", global::BLAZE);
    }
    me.cover("rune_fire", cells);
}

fn advise(me, topic, words) {
    if me.is_hero {
        hints::once(topic, words);
    }
}
