// Creature trait: pulls the target along a clear row or column to the cell beside the creature, and attacks.

fn act(me) {
    let foe = me.target() ?? return false;
    let steps = me.distance(foe);
    if steps == 1 || steps > this.range || !me.is_ready("reels", this.cooldown) || !me.sees(foe) {
        return false;
    }
    let line = me.ray(foe, steps);
    let is_in_line = line.pop() in foe.cells && line.all(|cell| cell.is_free());
    // Never pull the target onto a hazard, because the target might have no turn left to step off it.
    if !is_in_line || line[0].is_hazard() {
        return false;
    }
    show_flight(this.sprite, me, foe);
    sound("throw");
    if foe.is_hero {
        say(text("{caster} reels you in!", #{ caster: me }), "warning");
    }
    foe.teleport(line[0]);
    me.attack(foe);
    me.start_cooldown("reels");
    true
}
