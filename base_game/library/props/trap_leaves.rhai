// Trap trait: leaves the prop `prop` in the trap's place.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        place_prop(this.prop, me);
    }
}
