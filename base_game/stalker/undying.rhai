fn rule_damage_taken(me, amount) {
    0
}

fn on_damaged(me) {
    me.heal(me.stat("hp"));
}
