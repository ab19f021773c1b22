// Effect trait: the bearer cannot walk.

fn rule_may_move(me, may) {
    false
}
