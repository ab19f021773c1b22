// Creature trait: cannot walk in the round after a step, but attacks as often as any other creature.

fn rule_may_move(me, may) {
    may && me.is_ready("shambles", 1)
}

fn on_step(me) {
    me.start_cooldown("shambles");
}
