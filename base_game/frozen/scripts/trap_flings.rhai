// Trap trait: teleports the victim to the furthest safe cell of the room, up to `steps` away.

import "library/props/traps" as traps;
import "frozen/scripts/footing" as footing;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        let cell = footing::far_cell(actor, actor, this.steps);
        if cell != () {
            actor.teleport(cell);
        }
    }
}
