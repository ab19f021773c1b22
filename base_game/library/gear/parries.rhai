// Gear trait: every Nth attack on the bearer deals no damage, where N is `every`.

import "library/gear/blows" as blows;

// A rule must not change the game, so this one only reads the count. `on_damaged` counts the attack afterwards.
fn rule_damage_taken(me, amount, e) {
    if e.kind == "attack" && blows::is_due(me, "blows_to_parry", this.every) { 0 } else { amount }
}

fn on_damaged(me, e) {
    if e.kind == "attack" && blows::tally(me, "blows_to_parry", this.every) {
        say("The blow glances off.", "good");
    }
}
