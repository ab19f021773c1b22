// Trait for an effect on cells: when it ends, bare floor there becomes `plate`, up to `most` times on a level.

fn expire(area) {
    for cell in area.cells {
        let built = level().recall("plates_built", 0);
        if built < this.most && cell.terrain_at() == () {
            set_terrain_at(cell, this.plate);
            level().remember("plates_built", built + 1);
        }
    }
}
