// Gear trait: attacks gain `bonus` might in the round after the bearer moves.

fn on_step(me) {
    me.remember("momentum_turn", turn() + 1);
}

fn rule_might(me, might, e) {
    if e.kind == "attack" && me.recall("momentum_turn", -1) == turn() { might + this.bonus } else { might }
}
