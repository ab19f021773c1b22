// Module: spills oil.

// The hero and the shaman both break jars, so the size of the pool is kept here.
const JAR_STEPS = 2;

// Lays oil on the bare ground within `steps` of the place. Water, grass and bridges stay as they are.
fn spill(place, steps) {
    for cell in place.square(steps) {
        if cell.distance(place) <= steps && cell.terrain_at() in [(), "base:scree", "base:ash"] {
            set_terrain_at(cell, "oil");
        }
    }
}

fn break_jar(jar) {
    let cell = jar.pos;
    remove(jar);
    show_burst("pot_shards", [cell]);
    spill(cell, global::JAR_STEPS);
}
