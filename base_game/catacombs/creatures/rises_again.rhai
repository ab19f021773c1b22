// Creature trait: survives its first death, lies helpless while `effect` lasts, and then rises at full health.

// Healing in `on_damaged` prevents the death, so the creature still counts as an enemy while it is down.
fn on_damaged(me) {
    if me.pool("hp") <= 0 && !me.recall("has_fallen", false) {
        me.remember("has_fallen", true);
        me.heal(1);
        me.add_effect(this.effect);
        say(text("{who} falls, but stirs...", #{ who: me }), "warning");
    }
}

fn rule_may_act(me, may) {
    may && !me.has_effect(this.effect)
}

// The marker is placed again each round, because the fallen creature may be pushed to another cell.
fn on_round_end(me) {
    if me.has_effect(this.effect) {
        cover(this.marker, [me]);
    }
}

fn on_effect_end(me, e) {
    if e.effect == this.effect && me.alive {
        me.heal(me.stat("hp"));
        say(text("{who} rises again!", #{ who: me }), "warning");
        if hero().sees(me) {
            sound("flesh_wake");
        }
    }
}
