// Trap trait: strikes the ground in a square around the trap, which sets off the reactions to `kind`.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        strike_ground(me.square(this.radius), this.kind);
    }
}
