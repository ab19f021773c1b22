fn rule_noticed(me, noticed) {
    false
}
