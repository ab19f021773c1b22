// Script of an effect that lets its bearer shoot: the first shot ends `effect`.

fn on_attack(me, e) {
    if e.distance > 1 {
        sound("bow");
        me.remove_effect(this.effect);
    }
}
