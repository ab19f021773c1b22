// Creature trait: like `swift`, but only from ground that has one of the tags in `ground`.

import "frozen/scripts/footing" as footing;

fn act(me) {
    let foe = me.target() ?? return false;
    if me.distance(foe) > 2 && footing::is_on(me, this.ground) {
        me.step_toward(foe);
    }
    false
}
