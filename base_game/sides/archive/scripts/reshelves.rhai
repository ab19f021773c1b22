// Phase trait: as the phase begins, the fallen shelves of the room stand up again, and its lamps break.

fn on_phase(me) {
    let risen = [];
    let lamps = [];
    for cell in me.room_cells() {
        if cell.terrain_at() == this.lamp {
            lamps.push(cell);
        } else if cell.terrain_at() == this.fallen && cell.is_free() && !is_beside_anyone(cell) {
            set_terrain_at(cell, this.shelf);
            risen.push(cell);
        }
    }
    strike_ground(lamps, "crash");
    if !risen.is_empty() {
        show_burst("archive_pages", risen);
        say("The books fly back to their shelves.", "warning");
    }
}

// A shelf that rose there could take somebody's step to safety.
fn is_beside_anyone(cell) {
    !actors_near(cell, 1).is_empty()
}
