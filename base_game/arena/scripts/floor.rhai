// Module: changes the arena's floor. arena/waves.yaml describes a `ground`.

// Replaces the last ground with this one, round the first prop that has the tag `centre`. Without one, does nothing.
fn spread(ground, centre) {
    let heart = find(centre) ?? return;
    sweep();
    let laid = [];
    for terrain in ground.keys() {
        laid += lay_band(terrain, ground[terrain], heart);
    }
    level().remember("laid_ground", laid);
    sound("wall_crumble");
    hero().emit("floor_changed", #{});
}

// Returns the cell of the first prop that has the tag, or `()`.
fn find(tag) {
    for prop in props() {
        if prop.has_tag(tag) {
            return prop.pos;
        }
    }
}

// Returns the cells of the last ground to plain floor, whatever has become of them since.
fn sweep() {
    for cell in level().recall("laid_ground", []) {
        set_terrain_at(cell, ());
    }
    level().remember("laid_ground", []);
}

// Returns the cells that got the terrain.
fn lay_band(terrain, band, centre) {
    let every = max(band.every ?? 1, 1);
    let laid = [];
    for cell in centre.square(band.to) {
        let steps = cell.distance(centre);
        let is_on_grid = (cell.x - centre.x) % every == 0 && (cell.y - centre.y) % every == 0;
        if steps < band.from || steps > band.to || !is_on_grid || cell.prop_at() != () {
            continue;
        }
        set_terrain_at(cell, terrain);
        // A hazard never opens under anyone's feet.
        if cell.actor_at() != () && cell.is_hazard() {
            set_terrain_at(cell, ());
        } else {
            laid.push(cell);
        }
    }
    laid
}
