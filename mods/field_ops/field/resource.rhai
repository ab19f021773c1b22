// Gathered once, by stepping on it. A spring waits until the agent is hurt.

fn stepped_on(me, actor) {
    if !actor.is_hero { return; }
    if this.heals > 0 {
        if actor.heal(this.heals) == 0 { return say("Clean water. Come back if you are hurt.", "muted"); }
        sound("heal");
    }
    for id in this.gives { actor.give(id, 1); }
    me.remove();
}
