// Creature trait: the creature takes no damage, so no other creature targets it.

fn rule_damage_taken(me, amount) {
    0
}

// The rules of gear and effects run after the creature's own, and could add damage again. Healing undoes that.
fn on_damaged(me) {
    me.heal(me.stat("hp"));
}

fn rule_noticed(me, noticed) {
    false
}
