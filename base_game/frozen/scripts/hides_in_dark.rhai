// Creature trait: while at full health, the creature is invisible from more than `within` steps away.

fn rule_hidden(me, hidden) {
    hidden || (me.distance(hero()) > this.within && me.pool("hp") == me.stat("hp"))
}

// Warns the player when a hidden creature wakes. Several that wake in the same round give one warning.
fn on_wake(me) {
    if me.rule("hidden", false) && level().recall("dark_stirred_on", -1) != turn() {
        level().remember("dark_stirred_on", turn());
        say("Something stirs in the dark.", "warning");
        sound("shadow_wail");
    }
}
