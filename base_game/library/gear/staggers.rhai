// Gear trait: every Nth attack stuns its target with `effect`, where N is `every`.

import "library/gear/blows" as blows;
import "library/effects/stun" as stun;

fn on_attack(me, e) {
    if blows::tally(me, "blows_to_stagger", this.every) {
        stun::inflict(e.target, this.effect);
    }
}
