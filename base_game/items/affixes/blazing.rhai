// Affix: every attack sets its target alight, and every Nth the bearer too, where N is `every`.

import "library/elements/fire" as fire;
import "library/gear/blows" as blows;

fn on_attack(me, e) {
    fire::ignite(me, e.target);
    if blows::tally(me, "blows_to_blaze", this.every) && fire::ignite((), me) && me.is_hero {
        say("The flames run up your arm!", "bad");
    }
}
