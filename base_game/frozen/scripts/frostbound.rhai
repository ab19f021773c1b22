// Script of the effect `frostbound`: the bearer cannot act.

fn rule_may_act(me, may) {
    false
}
