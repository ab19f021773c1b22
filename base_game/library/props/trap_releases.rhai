// Trap trait: spawns `actor` on the free cell nearest to the trap.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        spawn(this.actor, me);
    }
}
