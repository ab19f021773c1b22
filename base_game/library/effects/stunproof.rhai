// Effect or gear trait: the bearer cannot be stunned.

fn rule_may_be_stunned(me, may) {
    false
}
