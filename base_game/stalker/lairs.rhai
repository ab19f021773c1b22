const NEAREST = 4;

// Where the Stalker can rise: a known cell that is free, and about five steps from the hero. Nothing in a cramped place.
fn find() {
    let best = ();
    for cell in hero().square(5).nearest_first(hero()) {
        if cell.distance(hero()) >= NEAREST && cell.is_free() && cell.is_explored() && cell.prop_at() == () && !is_barred(cell) {
            best = cell;
            if cell.distance(hero()) >= NEAREST + 1 {
                break;
            }
        }
    }
    best
}

fn is_barred(cell) {
    for area in areas() {
        if area.id in ["base:salt_circle", "base:smoke"] && cell in area.cells {
            return true;
        }
    }
    false
}
