// An effect's script hears the rules about its bearer, for as long as the effect lasts.
fn rule_may_act(me, may) {
    false
}

fn rule_damage_taken(me, amount) {
    amount * 2
}
