// Behaviour of a creature that never chases: uses a trait or an ability if one is ready, or else attacks its target.

fn act(me) {
    let foe = me.target() ?? return;
    if !me.use_traits() {
        me.attack(foe);
    }
}
