// Effect trait: when the bearer dies, marks a square with `effect`, and the water that runs on from that square.

import "library/marks" as marks;

fn on_death(me) {
    let cells = me.square(this.radius);
    let edge = cells.filter(|cell| cell.ground_has_tag("wet"));
    for _step in 0..this.through_water {
        let reached = [];
        for wet in edge {
            for cell in wet.neighbours() {
                if cell.ground_has_tag("wet") && cell !in cells {
                    cells.push(cell);
                    reached.push(cell);
                }
            }
        }
        edge = reached;
    }
    // The area gets no source, because the engine cancels a warning whose source is dead.
    cover(this.effect, marks::sparing_a_cornered_hero(cells));
    say("Sparks crawl over the floor!", "warning");
}
