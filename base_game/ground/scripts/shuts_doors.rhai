// Script of the system `doors`: the signal `shut` shuts the open doors beside the hero, which takes a turn.

fn on_signal(hero, e) {
    if e.name != "shut" {
        return;
    }
    let doors = doors_to_shut(hero, this.open);
    if doors.is_empty() {
        say("No empty doorway with an open door is beside you.", "muted");
        return;
    }
    for cell in doors {
        set_terrain_at(cell, this.shut);
    }
    sound("door_shut");
    pass_turn();
}

// The HUD shows its button while this is true.
fn rule_can_shut(hero, can) {
    !doors_to_shut(hero, this.open).is_empty()
}

fn doors_to_shut(hero, open) {
    let doors = [];
    for cell in hero.neighbours() {
        if cell.terrain_at() == open && cell.is_free() && cell.items_at().is_empty() && cell.prop_at() == () {
            doors.push(cell);
        }
    }
    doors
}
