// Trap trait: lays `terrain` on the plain ground in a square around the trap.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        for cell in me.square(this.radius) {
            if cell.terrain_at() == () {
                set_terrain_at(cell, this.terrain);
            }
        }
    }
}
