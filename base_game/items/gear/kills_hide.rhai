// Gear trait: a kill makes the bearer invisible for `rounds`, at most once in `cooldown` rounds.

fn on_kill(me) {
    if me.is_ready("kills_hide", this.cooldown) {
        me.start_cooldown("kills_hide");
        me.add_effect("invisible", this.rounds);
    }
}
