// Effect trait: makes `rule_noticed` false, so that no creature targets the bearer.

fn rule_noticed(me, noticed) {
    false
}
