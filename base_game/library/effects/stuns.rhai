// Effect trait: the bearer cannot act or be stunned again. When the effect runs out, the bearer is `steadied`.

fn rule_may_act(me, may) {
    false
}

fn rule_may_be_stunned(me, may) {
    false
}

fn expire(me) {
    me.add_effect("steadied");
}
