fn rule_may_act(me, may) {
    false
}
