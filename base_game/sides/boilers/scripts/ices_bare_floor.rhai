// Script of a reaction: lays `ice` on the cell, unless that would cover a machine or other ground.

fn react(cell) {
    if cell.terrain_at() == () {
        set_terrain_at(cell, this.ice);
    }
}
