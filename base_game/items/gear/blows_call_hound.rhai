// Gear trait: every Nth attack on the bearer calls a hound, where N is `every`.

import "items/hounds" as hounds;
import "library/gear/blows" as blows;

fn on_attacked(me) {
    if blows::tally(me, "blows_to_hound", this.every) {
        hounds::call_up(me, me);
    }
}
