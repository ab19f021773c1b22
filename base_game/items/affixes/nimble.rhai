// Affix: an attack from afar deals nothing to the bearer in a round in which the bearer has moved.

fn on_step(me) {
    me.remember("nimble_turn", turn());
}

fn rule_damage_taken(me, amount, e) {
    let is_a_shot = e.kind == "attack" && e.source != () && me.distance(e.source) > 1;
    if is_a_shot && me.recall("nimble_turn", -1) == turn() { 0 } else { amount }
}
