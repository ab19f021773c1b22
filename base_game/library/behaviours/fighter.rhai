// Behaviour of most enemies: uses a trait if one is ready, or else attacks the hero, or else chases the hero.

fn act(me) {
    let hero = hero();
    if !hero.rule("noticed", true) {
        return;
    }
    if !me.use_traits() && !me.attack(hero) {
        me.step_toward(hero);
    }
}
