// Creature trait: leaps to ground with the tag `tag` beside its target, if it can see that ground.

fn act(me) {
    let foe = me.target() ?? return false;
    if me.distance(foe) !in 2..=this.range || !me.is_ready("welled_up", this.cooldown) {
        return false;
    }
    let start = me.pos;
    for cell in foe.neighbours() {
        if cell.ground_has_tag(this.tag) && !cell.is_hazard() && me.sees(cell) && leaves_room(foe, cell)
            && me.teleport(cell) {
            me.start_cooldown("welled_up");
            show_burst(this.sprite, [start, cell]);
            say(text("{name} wells up from the ink!", #{ name: me }), "warning");
            return true;
        }
    }
    false
}

// Returns whether the foe would still have a safe cell to step to.
fn leaves_room(foe, taken) {
    for cell in foe.neighbours() {
        if cell != taken && cell.is_free() && !cell.is_hazard() {
            return true;
        }
    }
    false
}
