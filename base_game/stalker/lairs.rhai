// Module: finds a cell for the Stalker to rise on, and says which cells it cannot enter.

const LEAST_DISTANCE = 4; // steps from the hero

// Returns a free, explored cell without a prop, salt or smoke, about five steps from the hero. Returns `()` if the
// place is too cramped to have one.
fn find() {
    let best = ();
    for cell in hero().square(5).nearest_first(hero()) {
        let is_far_enough = cell.distance(hero()) >= LEAST_DISTANCE;
        if is_far_enough && cell.is_free() && cell.is_explored() && cell.prop_at() == () && !is_barred(cell) {
            best = cell;
            if cell.distance(hero()) >= LEAST_DISTANCE + 1 {
                break;
            }
        }
    }
    best
}

// Returns whether salt or smoke covers the cell. The Stalker cannot enter such a cell, or touch a hero on it.
fn is_barred(cell) {
    for area in areas() {
        if area.id in ["base:salt_circle", "base:smoke"] && cell in area.cells {
            return true;
        }
    }
    false
}
