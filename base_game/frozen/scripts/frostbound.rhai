// Script of the effects `frostbound` and `still_thawing`: the bearer cannot act.

fn rule_may_act(me, may) {
    false
}
