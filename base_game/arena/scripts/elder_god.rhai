// Behaviour of `elder_god`: uses the traits of its current phase, or else attacks or chases the target.
// It teleports closer when the target is more than `leash` steps away, so that the target cannot simply keep away.

fn act(me) {
    let foe = me.target() ?? return;
    if me.distance(foe) > this.leash && resurface(me, foe, this.surfaces_at) {
        return;
    }
    if !me.use_traits() && !me.attack(foe) {
        me.step_toward(foe);
    }
}

// Teleports to the nearest free cell that is exactly `steps` from the target. Returns whether the god moved.
fn resurface(me, foe, steps) {
    for cell in foe.square(steps).nearest_first(me) {
        if cell.distance(foe) == steps && cell.is_free() {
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
