// Gear trait: at 0 health, destroys `item` and heals the bearer by `percent` of maximum health.

// The engine resolves deaths only after the hooks have run, so healing here prevents the death.
fn on_damaged(me) {
    if me.pool("hp") == 0 && me.take(this.item, 1) == 1 {
        me.heal(max(me.stat("hp") * this.percent / 100, 1));
        say(text("The {charm} crumbles, and death looks away.", #{ charm: item(this.item) }), "good");
        sound("heal");
    }
}
