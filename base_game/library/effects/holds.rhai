fn rule_may_move(me, may) {
    false
}
