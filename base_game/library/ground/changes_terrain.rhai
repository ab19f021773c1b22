// Trait for a solid prop, such as a lever: turns every cell of the terrain `from` into `to`, once.

fn interact(me) {
    place_prop(this.leaves, me);
    for cell in terrain_cells(this.from) {
        set_terrain_at(cell, this.to);
    }
    say(this.message, "accent");
    sound("lever_pull");
    sound("gate_rise");
}
