// Trap trait: deals `damage` to the actor that sets off the trap.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        actor.damage(this.damage);
    }
}
