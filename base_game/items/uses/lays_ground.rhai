// Item trait: lays `terrain` in the item's `shape`, on plain ground and on the terrains in `over`, but under no prop.

fn refusal(me) {
    if bare_cells(this.over).is_empty() { "Nothing would take hold there." }
}

fn activate(me) {
    for cell in bare_cells(this.over) {
        set_terrain_at(cell, this.terrain);
    }
}

fn bare_cells(over) {
    let cells = [];
    for cell in aimed_cells() {
        let ground = cell.terrain_at();
        if (ground == () || ground in over) && cell.prop_at() == () {
            cells.push(cell);
        }
    }
    cells
}
