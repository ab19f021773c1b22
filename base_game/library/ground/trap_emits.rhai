// Trap trait: adds `field` to a square around the trap.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        for cell in me.square(this.radius) {
            add_field(cell, this.field, this.amount);
        }
    }
}
