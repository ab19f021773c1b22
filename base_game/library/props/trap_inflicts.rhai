// Trap trait: puts `effect` on the actor that sets off the trap.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        actor.add_effect(this.effect);
    }
}
