fn rule_may_act(me, may) {
    false
}

fn rule_may_be_stunned(me, may) {
    false
}

fn expire(me) {
    me.add_effect("steadied");
}
