// Trait for a warning effect on a shelf's lane: when it ends, the shelves that still stand fall on the marked cells.

import "sides/archive/scripts/shelves" as shelves;

fn expire(area) {
    let maker = area.source ?? return;
    let push = area.recall("push", ()) ?? return;
    if !maker.rule("may_act", true) || !push.shelf.ground_has_tag("bookshelf") {
        return;
    }
    let fall = this;
    let cells = [];
    for cell in shelves::lane(push.shelf, push.from, fall.reach) {
        if cell in area.cells {
            cells.push(cell);
        }
    }
    maker.show_pose("attack");
    shelves::crash(maker, cells, fall);
}
