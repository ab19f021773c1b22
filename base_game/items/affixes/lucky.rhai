// Affix: the first `blows` attacks on the bearer in each level deal no damage.

fn rule_damage_taken(me, amount, e) {
    if e.kind == "attack" && level().recall("lucky_blows", 0) < this.blows { 0 } else { amount }
}

fn on_damaged(me, e) {
    let stopped = level().recall("lucky_blows", 0);
    if e.kind == "attack" && stopped < this.blows {
        level().remember("lucky_blows", stopped + 1);
        say("The blow glances off.", "good");
    }
}
