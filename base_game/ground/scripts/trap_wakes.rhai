// Trap trait: wakes every enemy within `steps` of the trap, through walls too, and draws it there.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        sound("gong");
        for listener in actors_near(me, this.steps) {
            if listener.hostile {
                listener.wake();
                listener.alert(me);
            }
        }
    }
}
