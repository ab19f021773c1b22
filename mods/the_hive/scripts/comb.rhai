// A level step: chambers in staggered rows, with wax caps in the walls between them.

fn generate(map) {
    let centres = [];
    for row in 0..(map.height - 3) / 6 {
        for column in 0..(map.width - 6) / 8 {
            if !chance(this.rock_percent) {
                centres.push(pos(5 + 8 * column + 4 * (row % 2), 4 + 6 * row));
            }
        }
    }
    for centre in centres {
        // 7 cells across the middle, and 5 at the top and bottom.
        let chamber = map.rectangle(centre.offset(-3, -1), 7, 3)
            .or(map.rectangle(centre.offset(-2, -2), 5, 5));
        map.dig_room(chamber);
    }
    for centre in centres {
        // A way to the right, and one of the two ways down, or by chance both.
        let side = pick([-1, 1]);
        let gaps = [[8, 0], [4 * side, 6]];
        if chance(this.loop_percent) {
            gaps.push([-4 * side, 6]);
        }
        for gap in gaps {
            if centre.offset(gap[0], gap[1]) in centres {
                let wall = centre.offset(gap[0] / 2, gap[1] / 2);
                map.dig_doorway(wall);
                map.paint(wall, this.cap);
            }
        }
    }
}
