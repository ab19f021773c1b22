// Trait for an effect on cells: takes `field` from them when the effect ends.

fn expire(area) {
    for cell in area.cells {
        add_field(cell, this.field, -cell.field(this.field));
    }
}
