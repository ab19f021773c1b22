// Trait for an effect on cells: when the effect ends, each empty cell of the terrain `open` becomes `shut`.

fn expire(area) {
    for cell in area.cells {
        if cell.terrain_at() == this.open && cell.is_free() && cell.items_at().is_empty() && cell.prop_at() == () {
            set_terrain_at(cell, this.shut);
        }
    }
}
