// Item trait: ends each of the `effects` on the user. It is refused if the user has none.

fn refusal(me) {
    for effect in this.effects {
        if me.has_effect(effect) {
            return;
        }
    }
    "Nothing ails you."
}

fn activate(me) {
    for effect in this.effects {
        me.remove_effect(effect);
    }
}
