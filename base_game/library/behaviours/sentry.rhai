// A fighter that never leaves its cell of its own accord.
fn act(me) {
    if hero().rule("noticed", true) && !me.use_traits() {
        me.attack(hero());
    }
}
