// Creature trait: does nothing while cells that it marked are still on the floor, so that a dodge costs no blow.

import "library/marks" as marks;

fn act(me) {
    marks::are_pending(me)
}
