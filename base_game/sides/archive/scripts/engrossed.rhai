// Script of the effect `archive_engrossed`: the bearer does nothing until it is hurt, a noise carries to it, or the
// hero has stared at it for `patience` rounds.

fn rule_may_act(me, may) {
    false
}

fn on_archive_noise(me, e) {
    if me.distance(e.at) <= e.carries {
        look_up(me, this.effect);
    }
}

fn on_damaged(me) {
    me.remove_effect(this.effect);
}

fn on_round_end(me) {
    if hero().sees(me) {
        me.remember("stared_at", me.recall("stared_at", 0) + 1);
    }
    // The last few come to the hero, as in any labyrinth.
    if me.recall("stared_at", 0) >= this.patience || level().recall("base:stragglers_are_called", false) {
        look_up(me, this.effect);
    }
}

fn look_up(me, effect) {
    if me.remove_effect(effect) && hero().sees(me) {
        show_words("Tsk!", me, "warning");
    }
}
