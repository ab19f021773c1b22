// A module: no definition names it, but other scripts import it.

const LARGEST_POOL = 40; // keeps the search well within a call's budget

fn is_wet(cell) {
    let prop = cell.prop_at();
    prop != () && prop.has_tag("water")
}

// The wet cells that are joined to `start`. Empty on dry floor.
fn pool_at(start) {
    let cells = if is_wet(start) { [start] } else { [] };
    let next = 0;
    while next < cells.len() && cells.len() < LARGEST_POOL {
        for cell in cells[next].neighbours() {
            if cell !in cells && is_wet(cell) {
                cells.push(cell);
            }
        }
        next += 1;
    }
    cells
}

// Only bare floor is flooded, because `place_prop` would replace a chest or a trap.
fn flood(cells) {
    for cell in cells {
        if cell.prop_at() == () {
            place_prop("floodwater", cell);
        }
    }
}
