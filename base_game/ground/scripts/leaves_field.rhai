// Trait for an effect on cells: adds `field` to them when the effect ends.

fn expire(area) {
    for cell in area.cells {
        add_field(cell, this.field, this.amount);
    }
}
