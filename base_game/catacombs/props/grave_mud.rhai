// Script of `grave_mud`: puts `effect` on whoever steps in it.

import "library/props/traps" as traps;

// An actor that flies, or does not set off traps, does not sink in the mud.
fn stepped_on(me, actor) {
    if actor.moves_by("walk") && traps::springs_for(actor) {
        actor.add_effect(this.effect);
    }
}
