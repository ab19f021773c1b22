// Script of the effect `wound_up`: a blow shoves its target. The effect waits for a target that survives.

import "runes/shove/force" as force;

fn on_attack(me, e) {
    if force::heave(me, e.target, this.cells) {
        me.remove_effect("wound_up");
    }
}
