fn on_attack(me, e) {
    if e.damage > 0 {
        me.restore("mana", this.amount);
    }
}
