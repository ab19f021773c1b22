// Script of `prowl_rune`: the hero vanishes on first entering a room that holds a foe.

import "runes/shadow/hiding" as hiding;

fn on_explore(hero, e) {
    if e.actors.some(|other| other.hostile) {
        hiding::vanish(hero);
    }
}
