fn on_attack(me, e) {
    if chance(this.percent) {
        e.target.add_effect(this.effect);
    }
}
