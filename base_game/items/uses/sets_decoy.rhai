// Item trait: stands `actor` on the target cell or the nearest free one, where it stays while `effect` lasts.

fn refusal(me, target) {
    if target.actor_at() == () && !target.is_free() { "It could not stand there." }
}

fn activate(me, target) {
    let decoy = spawn(this.actor, target) ?? return;
    decoy.add_effect(this.effect);
}
