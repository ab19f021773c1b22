// Gear trait, for use with `shoots`: a shot also hits the foes beside its target. None can follow in the next round.

fn rule_reaches(me, reaches, e) {
    reaches && (e.distance == 1 || me.is_ready("shots_burst", 1))
}

fn on_attack(me, e) {
    if e.distance == 1 {
        return;
    }
    me.start_cooldown("shots_burst");
    let cells = e.target.pos.neighbours();
    show_burst("blast", cells);
    for other in actors_in(cells) {
        if other != e.target && me.hates(other) {
            me.hit(other, "attack", 0);
        }
    }
}
