// Module: the geometry of a square body, whose position is its top left cell.

fn side(actor) {
    actor.cells[-1].x - actor.pos.x + 1
}

fn middle(actor) {
    actor.offset(side(actor) / 2, side(actor) / 2)
}

// Returns the position of a body that has `middle` in its middle.
fn corner_around(middle, side) {
    middle.offset(-(side / 2), -(side / 2))
}

// Returns the steps between a body at `corner` and the cell.
fn gap(corner, side, cell) {
    let across = max(corner.x - cell.x, cell.x - (corner.x + side - 1));
    let down = max(corner.y - cell.y, cell.y - (corner.y + side - 1));
    max(across, 0) + max(down, 0)
}
