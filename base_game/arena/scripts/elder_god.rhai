// Its attacks come from the traits of its phase. This sees to it that the hero cannot simply keep away.
fn act(me) {
    if !hero().rule("noticed", true) {
        return;
    }
    if me.distance(hero()) > this.leash && resurface(me, this.surfaces_at) {
        return;
    }
    if !me.use_traits() && !me.attack(hero()) {
        me.step_toward(hero());
    }
}

fn resurface(me, steps) {
    for cell in hero().square(steps).nearest_first(me) {
        if cell.distance(hero()) == steps && cell.is_free() {
            show_burst("arena_nova", [me.pos, cell]);
            say("It sinks, and rises nearer!", "warning");
            return me.teleport(cell);
        }
    }
    false
}

// What saving the world leads to is up to whoever listens.
fn on_death(me) {
    if hero().alive {
        for enemy in enemies() {
            enemy.remove();
        }
        hero().emit("world_saved", #{});
    }
}
