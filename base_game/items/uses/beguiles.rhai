// Item trait: puts `effect`, which changes its side, on a target that is no boss and has somebody to turn on.

import "items/uses/beguiled" as beguiled;

fn refusal(me, target) {
    if target.has_tag("boss") {
        "That one has a mind of its own."
    } else if !beguiled::has_someone_to_fight(target) {
        "It has nobody to turn on."
    }
}

fn activate(me, target) {
    show_flight(this.sprite, me, target);
    target.wake();
    target.add_effect(this.effect);
}
