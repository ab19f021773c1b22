// Effect trait: the bearer is an elite. It gains health at `on_promoted`, and raises `on_elite_seen` once in sight.

fn rule_is_elite(me, is_elite) {
    true
}

// The health is raised for good, because an effect's `stats` cannot be a share of the bearer's own.
fn on_promoted(me) {
    me.raise("hp", max(me.stat("hp") * this.health_percent / 100, this.least_health));
}

fn on_wake(me) {
    announce(me);
}

fn on_step(me) {
    announce(me);
}

fn on_attack(me) {
    announce(me);
}

fn announce(me) {
    if !me.recall("is_announced", false) && hero().sees(me) && !me.rule("hidden", false) {
        me.remember("is_announced", true);
        say(text("This {name} is an elite!", #{ name: me }), "warning");
        me.emit("elite_seen", #{});
    }
}
