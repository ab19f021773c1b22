// Effect trait: an attack or a spell does nothing to the bearer, whose shield is then down while `effect` lasts.

fn rule_damage_taken(me, amount, e) {
    if is_blocked(me, e, this.effect) { 0 } else { amount }
}

fn on_damaged(me, e) {
    if me.alive && is_blocked(me, e, this.effect) {
        me.add_effect(this.effect, this.rounds);
        say("The shield takes the hit, and fades.", "muted");
    }
}

fn is_blocked(me, e, lowered) {
    (e.kind == "attack" || e.kind == "magic") && !me.has_effect(lowered)
}
