// Trap trait: freezes the victim for one turn.

import "library/props/traps" as traps;
import "frozen/scripts/frost" as frost;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        frost::freeze(actor, 2); // the round of the step, and one more
    }
}
