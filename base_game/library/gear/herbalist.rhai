// Gear trait: a `poultice` heals the bearer by `bonus` more.

fn on_use(me, e) {
    if e.item == "base:poultice" {
        me.heal(this.bonus);
    }
}
