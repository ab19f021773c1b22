// Script of the prop `grave_mud`: puts `effect` on whoever steps in it.

import "library/props/traps" as traps;

// An actor that does not set off traps does not sink in the mud either.
fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        actor.add_effect(this.effect);
    }
}
