// Creature trait: spends a turn to put `effect` on itself when the target is within `range`.

fn act(me) {
    let foe = me.target() ?? return false;
    if me.distance(foe) > this.range || !me.is_ready("stance", this.cooldown) {
        return false;
    }
    me.add_effect(this.effect);
    me.start_cooldown("stance");
    say(text(this.message, #{ caster: me }), "warning");
    true
}
