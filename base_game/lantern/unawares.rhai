// Script of the effect `unawares`: the bearer does nothing until it is hurt.

fn rule_may_act(me, may) {
    false
}

fn on_damaged(me) {
    me.remove_effect("unawares");
}
