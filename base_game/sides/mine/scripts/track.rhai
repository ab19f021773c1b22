// Module: follows rails from cell to cell. A run is the list of cells that something would roll over, in order.

fn is_rail(place) {
    place.ground_has_tag("rails")
}

fn rails_beside(place) {
    place.neighbours().filter(|cell| cell.ground_has_tag("rails"))
}

// Returns the cell that continues the step from `from` to `to`.
fn beyond(from, to) {
    to.offset(to.pos.x - from.pos.x, to.pos.y - from.pos.y)
}

// Returns where something at `here` rolls next, having come from `from`: straight on, or else round the only bend.
fn onward(from, here) {
    let ahead = beyond(from, here);
    if is_rail(ahead) {
        return ahead;
    }
    let ways = rails_beside(here);
    let back = ways.index_of(from.pos);
    if back >= 0 {
        ways.remove(back);
    }
    if ways.len() == 1 { ways[0] }
}

// Returns the run of whatever is at `start` when it is pushed from the neighbouring cell `from`.
fn run_from(from, start, length) {
    let cells = [];
    let last = from.pos;
    let here = start.pos;
    while cells.len() < length {
        let next = onward(last, here) ?? break;
        if next == start.pos {
            break;
        }
        cells.push(next);
        last = here;
        here = next;
    }
    cells
}

// Returns every run that leaves `start`.
fn runs(start, length) {
    let found = [];
    for first in rails_beside(start) {
        found.push([first] + run_from(start, first, length - 1));
    }
    found
}

// Returns the run from `start` that passes nearest to the place, or `[]`.
fn run_toward(start, place, length) {
    let best = [];
    let least = 0;
    for cells in runs(start, length) {
        for cell in cells {
            if best.is_empty() || cell.distance(place) < least {
                best = cells;
                least = cell.distance(place);
            }
        }
    }
    best
}
