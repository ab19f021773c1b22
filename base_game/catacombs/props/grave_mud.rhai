import "library/props/traps" as traps;

// Whoever is too sure-footed for traps does not sink either.
fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        actor.add_effect(this.effect);
    }
}
