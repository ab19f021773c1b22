// Module: lays and reverses belts. A heading is an index into `STEPS`, clockwise from north.

const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const BELTS = ["boiler_belt_north", "boiler_belt_east", "boiler_belt_south", "boiler_belt_west"];

// Returns the belt's heading, or `()` if the cell has no belt.
fn heading_at(cell) {
    if cell.ground_has_tag("belt") {
        BELTS.index_of(cell.terrain_at().split(":")[1])
    }
}

fn heading_between(from, to) {
    STEPS.index_of([sign(to.x - from.x), sign(to.y - from.y)])
}

fn opposite(heading) {
    (heading + 2) % 4
}

fn ahead(cell, heading) {
    let step = STEPS[heading];
    cell.offset(step[0], step[1])
}

fn lay(cell, heading) {
    set_terrain_at(cell, BELTS[heading]);
}

// No belt carries the actor for the rest of this round.
fn spare(actor) {
    actor.remember("belt_spares_on", turn());
}

fn is_spared(actor) {
    actor.recall("belt_spares_on", -1) == turn()
}

fn reverse_all() {
    let changes = [];
    for belt in BELTS {
        for cell in terrain_cells(belt) {
            changes.push([cell, heading_back(cell)]);
        }
    }
    for change in changes {
        lay(change[0], change[1]);
    }
    sound("base:lever_pull");
    say("Every belt grinds into reverse.", "warning");
}

// A reversed belt heads for the one that fed it, so that corners still turn.
fn heading_back(cell) {
    let back = opposite(heading_at(cell));
    for turns in [0, 1, 3] {
        let heading = (back + turns) % 4;
        if heading_at(ahead(cell, heading)) == opposite(heading) {
            return heading;
        }
    }
    back
}
