// Trait for a phase: as the phase begins, or the creature wakes in it, the terrains of its room change as `turns` says.

fn on_wake(me) {
    turn_floor(me, this.turns, this.message, this.sound);
}

fn on_phase(me) {
    if me.awake {
        turn_floor(me, this.turns, this.message, this.sound);
    }
}

fn turn_floor(me, turns, message, noise) {
    let room = me.room_cells(400);
    let changes = [];
    for cell in room {
        let before = cell.terrain_at() ?? continue;
        if before in turns {
            changes.push(#{ cell: cell, terrain: turns[before] });
        }
    }
    for change in changes {
        // What may be a pit or a vent never opens under anyone's feet.
        let is_lid = change.cell.ground_has_tag("crusted") || change.cell.ground_has_tag("capped");
        if !is_lid || actor_at(change.cell) == () {
            set_terrain_at(change.cell, change.terrain);
        }
    }
    if !changes.is_empty() {
        say(message, "warning");
        sound(noise);
    }
}
