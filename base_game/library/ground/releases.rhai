// Item trait: adds `field` to the cells within `steps` of the target.

fn touches(me, target) {
    cells_around(target, this.steps)
}

fn activate(me, target) {
    for cell in cells_around(target, this.steps) {
        add_field(cell, this.field, this.amount);
    }
}

fn cells_around(target, steps) {
    let cells = [];
    for cell in target.square(steps) {
        if cell.distance(target) <= steps {
            cells.push(cell);
        }
    }
    cells
}
