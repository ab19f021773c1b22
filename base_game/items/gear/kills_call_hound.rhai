// Gear trait: every Nth kill calls a hound to where the victim fell, where N is `every`.

import "items/hounds" as hounds;
import "library/gear/blows" as blows;

fn on_kill(me, e) {
    if e.victim != me && blows::tally(me, `kills_to_hound_${this.every}`, this.every) {
        // A victim may lie at the bottom of a chasm, or across one.
        hounds::call_up(me, if e.victim.pos.is_free() && me.distance(e.victim.pos) == 1 { e.victim.pos } else { me });
    }
}
