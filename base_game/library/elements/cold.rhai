// Module: chills an actor. Use it instead of adding the effect `chilled` directly.

import "frozen/scripts/frost" as frost;

const DOSES_THAT_FREEZE = 3;

// Adds doses of chill, unless `rule_may_be_chilled` objects. The third freezes the victim for a turn, and starts the
// count again. `source` is an actor or `()`.
fn chill(source, victim, doses) {
    if !victim.alive || !victim.rule("may_be_chilled", true) {
        return;
    }
    victim.remove_effect("alight");
    for _dose in 0..doses {
        victim.add_effect("chilled");
    }
    if victim.strength("chilled") >= global::DOSES_THAT_FREEZE && !victim.has_effect("frost_hardened") {
        victim.remove_effect("chilled");
        frost::freeze(victim, 2);
        if source != () {
            source.emit("froze", #{ target: victim });
        }
    }
}
