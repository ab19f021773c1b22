fn rule_may_be_stunned(me, may) {
    false
}
