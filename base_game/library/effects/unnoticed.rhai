// Effect trait: makes `rule_noticed` false, so that enemies ignore the hero who has the effect.

fn rule_noticed(me, noticed) {
    false
}
