// It rests for a round after each step, but strikes as often as anyone.
fn rule_may_move(me, may) {
    may && turn() >= me.recall("next_shamble", 0)
}

fn on_step(me) {
    me.remember("next_shamble", turn() + 2);
}
