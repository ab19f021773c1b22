// Creature trait: covers the way to its target, and one cell beyond, with a `field` or a `terrain`. It hurts nobody.
// It acts only while the target's ground lacks the tag `tag`, and then rests for a turn rather than walk into the lane.

fn act(me) {
    let foe = me.target() ?? return false;
    if !me.is_ready("lane_fouled", 1) {
        return true;
    }
    let is_ready = me.is_ready("lane_fouled", this.cooldown) && me.distance(foe) <= this.range && me.sees(foe);
    if !is_ready || foe.ground_has_tag(this.tag) || (this.field == () && !takes_terrain(foe, this.replaces)) {
        return false;
    }
    let cells = path(me, foe) ?? return false;
    if cells.len() > this.range {
        return false;
    }
    let last_but_one = if cells.len() > 1 { cells[-2] } else { me.pos };
    cells += last_but_one.ray(foe, 2).extract(1);
    for cell in cells {
        if this.field != () {
            add_field(cell, this.field, this.amount);
        }
        if this.terrain != () && takes_terrain(cell, this.replaces) {
            set_terrain_at(cell, this.terrain);
        }
    }
    me.start_cooldown("lane_fouled");
    me.show_pose("attack");
    show_burst(this.sprite, cells);
    sound(this.sound);
    say(text(this.message, #{ caster: me }), "warning");
    true
}

fn takes_terrain(place, replaces) {
    place.terrain_at() == () || place.terrain_at() in replaces
}
