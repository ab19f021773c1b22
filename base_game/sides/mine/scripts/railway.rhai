// Level step: four halls on a ring of rails, and a landing on a spur. Every gallery is a track with a path each side.

const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

fn generate(map) {
    let sides = [random(this.side.least, this.side.most), random(this.side.least, this.side.most)];
    // Clockwise, so that the track leaves hall N in direction N.
    let middles = [pos((map.width - sides[0]) / 2, (map.height - sides[1]) / 2)];
    for n in 0..3 {
        middles.push(along(middles[n], n, sides[n % 2]));
    }
    let first = random(0, 3);
    let outward = first + random(2, 3);
    let landing = along(middles[first], outward, 7);
    let rails = map.line(middles[first], landing);
    let doorways = across(map, along(middles[first], outward, 4), outward);
    let floor = map.rectangle(landing.offset(-2, -2), 5, 5);
    for n in 0..4 {
        rails = rails.or(map.line(middles[n], middles[(n + 1) % 4]));
        doorways = doorways.or(across(map, along(middles[n], n, sides[n % 2] / 2), n));
        floor = floor.or(hall(map, middles[n], n));
    }
    for n in 1..4 {
        rails = vary_corner(map, rails, middles[(first + n) % 4], first + n);
    }
    floor = floor.or(rails.grow(1)).minus(doorways);
    for middle in [landing] + middles {
        map.dig_room(floor.flood(middle));
    }
    map.dig_doorway(doorways);
    map.paint(rails, this.rails);

    // The hero starts behind a cart, and can hardly help learning what it does.
    map.start_at(landing);
    map.put_prop(along(landing, outward, -1), this.cart);
    for side in [1, 3] {
        map.paint(along(along(landing, outward, 2), outward + side, 2), this.lamp);
    }
    let richest = (first + 2) % 4;
    for n in 0..4 {
        furnish(map, floor.flood(middles[n]).minus(doorways.grow(1)), rails, n == richest, this);
    }
}

fn along(cell, direction, steps) {
    let step = global::STEPS[direction % 4];
    cell.offset(step[0] * steps, step[1] * steps)
}

// Returns the three cells across a gallery that runs in `direction`.
fn across(map, cell, direction) {
    map.line(along(cell, direction + 1, 1), along(cell, direction + 3, 1))
}

// A hall reaches up to 3 cells from its middle, and loses some corners.
fn hall(map, middle, n) {
    let reach = [3, 3, 3, 3];
    reach[(n + random(2, 3)) % 4] = 2;
    let corner = middle.offset(-reach[2], -reach[3]);
    let width = reach[0] + reach[2] + 1;
    let height = reach[1] + reach[3] + 1;
    let cells = map.rectangle(corner, width, height);
    for x in [0, width - 1] {
        for y in [0, height - 1] {
            if chance(60) {
                cells = cells.minus(map.rectangle(corner.offset(x, y), 1, 1));
            }
        }
    }
    cells
}

// Leaves the corner of the track as one bend, or folds it inward into three.
fn vary_corner(map, rails, middle, n) {
    if chance(60) {
        return rails;
    }
    let inner = along(along(middle, n, 2), n + 1, 2);
    let corner = map.line(middle, along(middle, n, 1)).or(map.line(middle, along(middle, n + 1, 1)));
    rails.minus(corner).or(map.line(inner, along(middle, n, 2))).or(map.line(inner, along(middle, n + 1, 2)))
}

// The hall with the chest has no seep.
fn furnish(map, hall, rails, has_chest, how) {
    map.put_prop(hall.and(rails).any_cell(), how.cart);
    let bare = hall.minus(rails);
    let inland = map.floors().shrink(1);
    // Solid things keep off the paths beside the track and out of each other's way, so they never close a route.
    let sites = bare.minus(rails.grow(1)).and(inland);
    let taken = rails;
    let solids = if has_chest { [how.chest] } else { [] };
    solids.pad(solids.len() + how.timbers, how.timber);
    for prop in solids {
        let cell = sites.any_cell() ?? break;
        map.put_prop(cell, prop);
        sites = sites.minus(map.disc(cell, 2));
        taken = taken.or(map.rectangle(cell.offset(-1, -1), 3, 3));
    }
    let seep = bare.and(rails.grow(1)).any_cell();
    if !has_chest && seep != () {
        map.paint(seep, how.seep);
    }
    let lamp = bare.minus(inland).minus(rails.grow(2)).minus(taken).any_cell() ?? return;
    map.paint(lamp, how.lamp);
}
