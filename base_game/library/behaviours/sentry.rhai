// Behaviour of an enemy that never chases: uses a trait if one is ready, or else attacks the hero.

fn act(me) {
    if hero().rule("noticed", true) && !me.use_traits() {
        me.attack(hero());
    }
}
