fn rule_may_act(me, may) {
    false
}

fn on_round_end(me) {
    if me.awake && me.distance(hero()) <= this.startled_within {
        look_up(me);
    }
}

fn on_damaged(me) {
    look_up(me);
}

fn look_up(me) {
    if me.remove_effect("feeding") && me.alive {
        say(text("{who} looks up from its meal.", #{ who: me }), "warning");
    }
}
