// Townsfolk trait: the actor takes no damage, is never a target, and cannot be pushed or teleported.

fn rule_damage_taken(me, amount) {
    0
}

fn rule_may_be_moved(me, may) {
    false
}

fn rule_noticed(me, noticed) {
    false
}
