// Script of the effect `feeding`: the bearer cannot act.
// The effect ends when the bearer is damaged, or is awake with the hero within `startled_within` steps.

fn rule_may_act(me, may) {
    false
}

fn on_round_end(me) {
    if me.awake && me.distance(hero()) <= this.startled_within {
        stop_feeding(me);
    }
}

fn on_damaged(me) {
    stop_feeding(me);
}

fn stop_feeding(me) {
    if me.remove_effect("feeding") && me.alive {
        say(text("{who} looks up from its meal.", #{ who: me }), "warning");
    }
}
