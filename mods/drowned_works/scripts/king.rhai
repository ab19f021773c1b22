// The usual fighter, but for one courtesy: he stands still over his own marks, or he might fill the only gap.
fn act(me) {
    if !hero().rule("noticed", true) { // false while the hero is invisible
        return;
    }
    if !me.use_traits() && !me.attack(hero()) && !has_marks_down(me) {
        me.step_toward(hero());
    }
}

fn has_marks_down(me) {
    for area in areas() {
        if area.source == me {
            return true;
        }
    }
    false
}
