// Trait for an effect on a line of cells: when it ends, lays `terrain` on plain ground, and `prop` at both ends.

fn expire(area) {
    let cells = area.cells;
    for cell in cells {
        if is_an_end(cell, cells) && stands_clear(cell) {
            place_prop(this.prop, cell);
        } else if cell.terrain_at() == () {
            set_terrain_at(cell, this.terrain);
        }
    }
}

fn is_an_end(cell, cells) {
    let beside = 0;
    for other in cell.neighbours() {
        if other in cells {
            beside += 1;
        }
    }
    beside == 1
}

// With open floor on all eight sides, a solid prop can cut nothing off and corner nobody.
fn stands_clear(cell) {
    let around = cell.square(1);
    cell.is_free() && cell.prop_at() == () && cell.items_at().is_empty()
        && around.len() == 9 && around.all(|other| other.is_free() || other.actor_at() != ())
}
