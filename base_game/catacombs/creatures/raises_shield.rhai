// Creature trait: a shield cuts an ordinary attack to 1 damage, and is then down while `effect` lasts.
// Magic and direct damage ignore the shield.

fn rule_damage_taken(me, amount, e) {
    if e.kind == "attack" && !me.has_effect(this.effect) { min(amount, 1) } else { amount }
}

fn on_damaged(me, e) {
    if e.kind == "attack" && me.alive && !me.has_effect(this.effect) {
        me.add_effect(this.effect);
        say("Its shield is knocked aside.", "muted");
    }
}
