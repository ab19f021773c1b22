// It keeps still until it notices the hero, and then goes to where it saw them last.
fn act(me) {
    if me.alertness != "unaware" && !me.attack(hero()) {
        me.step_toward(me.last_seen);
    }
}
