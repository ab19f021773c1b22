// Item trait: puts `effect` on the user. It is refused while the user has it.

fn refusal(me) {
    if me.has_effect(this.effect) { "The last one is still working." }
}

fn activate(me) {
    me.add_effect(this.effect);
}
