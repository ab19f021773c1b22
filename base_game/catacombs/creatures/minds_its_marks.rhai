// Creature trait: does nothing while cells that it marked are still on the floor, so that a dodge costs no blow.
// It then rests for `rests` turns if its target is a step from its side, so that the target can step back in.

import "library/marks" as marks;

fn act(me) {
    if marks::are_pending(me) {
        me.start_cooldown("marks_minded");
        return true;
    }
    !me.is_ready("marks_minded", this.rests) && me.distance(me.target() ?? return false) <= 2
}
