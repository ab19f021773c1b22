// Gear trait: an attack that deals damage restores `amount` mana to the bearer.

fn on_attack(me, e) {
    if e.damage > 0 {
        me.restore("mana", this.amount);
    }
}
