// Behaviour of `elder_god`: uses the traits of its current phase, or else attacks or chases the hero.
// It teleports closer when the hero is more than `leash` steps away, so that the hero cannot simply keep away.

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

// Teleports to the nearest free cell that is exactly `steps` from the hero. Returns whether the god moved.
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

// Removes the other enemies and raises `on_world_saved`. The level's trait `finale` decides what happens next.
fn on_death(me) {
    if hero().alive {
        for enemy in enemies() {
            enemy.remove();
        }
        hero().emit("world_saved", #{});
    }
}
