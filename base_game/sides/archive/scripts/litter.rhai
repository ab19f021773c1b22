// Module: lays paper or ink where the floor has room for it.

fn lay(cell, terrain) {
    let under = cell.terrain_at();
    if (under == () || under == "base:ash" || cell.ground_has_tag("litter")) && cell.prop_at() == () {
        set_terrain_at(cell, terrain);
    }
}
