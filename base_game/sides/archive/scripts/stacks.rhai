// Level step: a porch, and a hall with a wing of shelves on each side of its nave.
// Shelves stand two cells apart, so that one topples the next and an aisle has room for a dodge.

const HALL_X = 5;
const HALL_WIDTH = 15;
const HALL_HEIGHT = 11;
// Each wing is drawn from the outer wall to the nave. `S` is a shelf, and `L` a lamp.
const WINGS = [
    ["", "", "..SSSS", "", "", "..SSSL", "", "", "..SSSS"],
    ["", "", "SSSSSS", "", "", "..LSSS", "", "", "SSSSSS"],
    ["", "", "..S..S", "..S..S", "..S..L", "", "..S..S", "..S..S", "..S..S"],
    ["", "", "..SSSS", "..S", "..S", ".....L", "..S", "..S", "..SSSS"],
];

fn generate(map) {
    let hall = map.rectangle(pos(HALL_X, 1), HALL_WIDTH, HALL_HEIGHT);
    map.dig_room(hall);
    let door = pos(HALL_X - 1, pick([4, 5, 7, 8]));
    map.dig_room(map.rectangle(pos(door.x - 3, door.y - 1), 3, 3));
    map.dig_doorway(door);
    map.start_at(pos(door.x - 2, door.y));

    // The west wing keeps its outer aisle open, for the porch.
    let wings = WINGS;
    draw_wing(map, wings[pick([0, 0, 2, 3])], HALL_X, 1, this.shelf, this.lamp);
    draw_wing(map, wings[random(0, 3)], HALL_X + HALL_WIDTH - 1, -1, this.shelf, this.lamp);
    map.paint(map.painted(this.shelf).noise(1, this.fallen_percent), this.fallen);
    let nave = HALL_X + HALL_WIDTH / 2;
    map.paint(map.rectangle(pos(nave - 1, pick([2, 7])), 3, 3), this.rug);

    let bare = hall;
    for terrain in [this.shelf, this.fallen, this.lamp, this.rug] {
        bare = bare.minus(map.painted(terrain));
    }
    map.paint(bare.noise(3, this.paper_percent), this.paper);
    // An inkwell stands in for a shelf, so it blocks no aisle.
    for _spill in 0..this.spills {
        let well = map.painted(this.shelf).any_cell();
        map.paint(well, this.inkwell);
        let middle = pos(well.x + pick([-1, 1]), well.y + pick([-1, 1]));
        map.paint(map.rectangle(middle, 1, 1).grow(1).and(bare), this.ink);
    }
}

fn draw_wing(map, rows, from_x, step, shelf, lamp) {
    for (row, y) in rows {
        for (letter, x) in row.to_chars() {
            if letter != '.' {
                map.paint(pos(from_x + step * x, y + 1), if letter == 'S' { shelf } else { lamp });
            }
        }
    }
}
