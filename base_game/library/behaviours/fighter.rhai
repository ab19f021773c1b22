// The usual enemy: it uses an ability if it has one ready, strikes if it can, and otherwise gives chase for ever.
fn act(me) {
    if !hero().rule("noticed", true) {
        return;
    }
    if !me.use_traits() && !me.attack(hero()) {
        me.step_toward(hero());
    }
}
