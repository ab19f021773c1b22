// Level trait: turns each `boiler_belt_head`, and the `boiler_belt_tail` that leads on from it, into a running belt.

import "sides/boilers/scripts/belts" as belts;

fn on_arrive(hero) {
    let tails = terrain_cells("boiler_belt_tail");
    for head in terrain_cells("boiler_belt_head") {
        let cell = head;
        let heading = 0;
        loop {
            let next = ();
            for beside in cell.neighbours() {
                if beside in tails && !beside.ground_has_tag("belt") {
                    next = beside;
                }
            }
            if next == () {
                break;
            }
            heading = belts::heading_between(cell, next);
            belts::lay(cell, heading);
            cell = next;
        }
        // A ring closes on its head. Any other belt runs straight off its end.
        let is_ring = cell.distance(head) == 1 && belts::ahead(head, heading) != cell;
        belts::lay(cell, if is_ring { belts::heading_between(cell, head) } else { heading });
    }
}
