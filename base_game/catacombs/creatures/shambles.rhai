// Creature trait: cannot walk in the round after a step, but attacks as often as any other creature.

fn rule_may_move(me, may) {
    may && turn() >= me.recall("next_shamble", 0)
}

fn on_step(me) {
    me.remember("next_shamble", turn() + 2);
}
