// Behaviour of most creatures: uses a trait or an ability if one is ready, or else attacks its target, or else chases it.
// A follower with nobody to fight may still heal, and otherwise keeps up with the hero.

fn act(me) {
    let foe = me.target();
    if foe == () {
        if me.follows && !me.use_traits() && me.distance(hero()) > 1 {
            me.step_toward(hero());
        }
    } else if !me.use_traits() && !me.attack(foe) {
        me.step_toward(foe);
    }
}
