// A body or a sleeper.

import "stealth/fallen" as fallen;

fn stepped_on(me, actor) {
    if !actor.is_hero { return; }
    fallen::hide(me);
    say("You drag them out of sight.");
}
