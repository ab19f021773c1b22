// Level step: four halls, two by two. One ring of belt runs through them all, and under a hammer in each.

fn generate(map) {
    let hub = pos(map.width / 2, map.height / 2);
    // How far the ring lies from the hub: north, east, south and west.
    let reach = [];
    for _side in 0..4 {
        reach.push(random(this.inside[0], this.inside[1]));
    }
    let corners = [
        hub.offset(-reach[3], -reach[0]),
        hub.offset(reach[1], -reach[0]),
        hub.offset(reach[1], reach[2]),
        hub.offset(-reach[3], reach[2]),
    ];
    let first_fitting = random(0, 3);
    for (corner, hall) in corners {
        let out = pos(sign(corner.x - hub.x), sign(corner.y - hub.y));
        let near = hub.offset(out.x, out.y);
        let margin = pos(random(this.outside[0], this.outside[1]), random(this.outside[0], this.outside[1]));
        let far = corner.offset(out.x * margin.x, out.y * margin.y);
        let top_left = pos(min(near.x, far.x), min(near.y, far.y));
        map.dig_room(map.rectangle(top_left, abs(far.x - near.x) + 1, abs(far.y - near.y) + 1));
        map.put_prop(far, this.tank);
        map.put_prop(corner.offset(-out.x, -out.y), this.fittings[(first_fitting + hall) % this.fittings.len()]);
        map.paint(corner.offset(out.x, out.y), this.lamp);
    }
    if chance(50) {
        corners.reverse();
    }
    for side in 0..4 {
        lay_side(map, hub, corners[side], corners[(side + 1) % 4], this.belts, this.anvil);
    }
    map.start_at(pick(corners));
}

// Lays the belt from one corner to the next, through a hatch in the wall between their halls.
fn lay_side(map, hub, from, to, belts, anvil) {
    let step = pos(sign(to.x - from.x), sign(to.y - from.y));
    let belt = belts[if step.x == 0 { 1 + step.y } else { 2 - step.x }];
    let length = abs(to.x - from.x) + abs(to.y - from.y);
    for along in 0..length {
        let cell = from.offset(step.x * along, step.y * along);
        if cell.x == hub.x || cell.y == hub.y {
            map.dig_doorway(cell);
            // A second door, further out, has a hammer over whoever besieges it from one side.
            let door = cell.offset(2 * sign(cell.x - hub.x), 2 * sign(cell.y - hub.y));
            map.dig_doorway(door);
            map.paint(door.offset(-step.x, -step.y), anvil);
        }
        map.paint(cell, if along == length - 2 { anvil } else { belt });
    }
}
