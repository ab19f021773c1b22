// Only ordinary attacks can be blocked, and those still count for 1.
fn rule_damage_taken(me, amount, e) {
    if e.kind == "attack" && !me.has_effect(this.effect) { min(amount, 1) } else { amount }
}

fn on_damaged(me, e) {
    if e.kind == "attack" && me.alive && !me.has_effect(this.effect) {
        me.add_effect(this.effect);
        say("Its shield is knocked aside.", "muted");
    }
}
