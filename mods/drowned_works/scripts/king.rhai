// The usual fighter, but for one courtesy: he stands still over his own marks, or he might fill the only gap.
fn act(me) {
    let foe = me.target() ?? return;
    if !me.use_traits() && !me.attack(foe) && !has_marks_down(me) {
        me.step_toward(foe);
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
