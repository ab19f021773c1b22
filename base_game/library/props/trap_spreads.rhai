// Trap trait: covers a square around the trap with `effect`.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        cover(this.effect, me.square(this.radius));
    }
}
