// Level step: scatters single cells of `terrain`. None touches a wall or another, so there is a way round each.

fn generate(map) {
    for cell in map.floors().shrink(1).noise(1, this.percent).to_array() {
        if map.terrain_at(cell) == () && has_room(map, cell, this.terrain) {
            map.paint(cell, this.terrain);
        }
    }
}

fn has_room(map, cell, terrain) {
    for dx in -1..=1 {
        for dy in -1..=1 {
            let near = pos(cell.x + dx, cell.y + dy);
            if map.is_wall(near) || map.terrain_at(near) == terrain {
                return false;
            }
        }
    }
    true
}
