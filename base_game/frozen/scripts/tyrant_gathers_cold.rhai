// Creature trait: after `patience` rounds without a wound, puts `effect` on its target. A wound lifts it.
// So nobody can dodge the creature for ever.

fn on_wake(me) {
    me.start_cooldown("cold");
}

fn on_damaged(me, e) {
    if e.amount > 0 {
        me.start_cooldown("cold");
        let victim = me.recall("cold_victim", ()) ?? return;
        if victim.alive {
            victim.remove_effect(this.effect);
        }
    }
}

fn on_round_end(me) {
    if !me.awake || !me.is_ready("cold", this.patience) {
        return;
    }
    let foe = me.target() ?? return;
    me.start_cooldown("cold");
    me.remember("cold_victim", foe);
    foe.remember("cold_from", me);
    foe.add_effect(this.effect);
    say("The cold closes in. Wound him!", "warning");
}
