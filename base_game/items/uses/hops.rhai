// Item trait: moves the user to the target cell, if it could also have walked there, so that it is never shut in.

fn refusal(me, target) {
    if !me.can_enter(target) || !me.rule("may_be_moved", true) {
        "You could not land there."
    } else if path(me, target) == () {
        "There would be no way back."
    }
}

fn activate(me, target) {
    show_burst("dust_puff", [me.pos, target]);
    me.teleport(target);
}
