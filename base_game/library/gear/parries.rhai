import "library/gear/blows" as blows;

// A rule may change nothing, so the blow is counted afterwards, in the hook.
fn rule_damage_taken(me, amount, e) {
    if e.kind == "attack" && blows::is_due(me, "blows_to_parry", this.every) { 0 } else { amount }
}

fn on_damaged(me, e) {
    if e.kind == "attack" && blows::tally(me, "blows_to_parry", this.every) {
        say("The blow glances off.", "good");
    }
}
