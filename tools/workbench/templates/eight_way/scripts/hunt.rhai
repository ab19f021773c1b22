// A creature that waits until it sees the hero. Then it uses an ability, strikes, or comes nearer.

fn on_spawn(me) {
    me.wake(); // only an actor that is awake takes turns
}

fn act(me) {
    if me.distance(hero()) <= 4 && me.sees(hero()) {
        me.remember("is_hunting", true);
    }
    if me.recall("is_hunting", false) && !me.use_traits() && !me.attack(hero()) {
        me.step_toward(hero());
    }
}
