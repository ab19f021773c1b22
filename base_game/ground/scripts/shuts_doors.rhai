// Script of the system `doors`: the signal `shut` shuts the open doors beside the hero, which takes a turn.

fn on_signal(hero, e) {
    if e.name != "shut" {
        return;
    }
    let has_shut = false;
    for cell in hero.neighbours() {
        if cell.terrain_at() == this.open && cell.is_free() && cell.items_at().is_empty() && cell.prop_at() == () {
            set_terrain_at(cell, this.shut);
            has_shut = true;
        }
    }
    if has_shut {
        sound("door_shut");
        pass_turn();
    } else {
        say("No empty doorway with an open door is beside you.", "muted");
    }
}
