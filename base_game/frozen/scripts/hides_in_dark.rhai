// A wound gives it away for good.
fn rule_hidden(me, hidden) {
    hidden || (me.distance(hero()) > this.within && me.pool("hp") == me.stat("hp"))
}

// Unseen, but never unannounced.
fn on_wake(me) {
    if me.rule("hidden", false) && level().recall("dark_stirred_on", -1) != turn() {
        level().remember("dark_stirred_on", turn());
        say("Something stirs in the dark.", "warning");
        sound("shadow_wail");
    }
}
