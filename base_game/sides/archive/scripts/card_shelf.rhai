// Script of the prop `archive_card_shelf`: falls with the rest of its row when walked into, or folds away in time.

import "sides/archive/scripts/shelves" as shelves;

fn interact(me, actor) {
    let fall = this;
    let dx = me.pos.x - actor.pos.x;
    let dy = me.pos.y - actor.pos.y;
    let cells = [];
    for shelf in props().filter(|prop| prop.has_tag("pop_up")) {
        for cell in shelves::lane(shelf.pos, shelf.offset(-dx, -dy), fall.reach) {
            if cell !in cells {
                cells.push(cell);
            }
        }
        remove(shelf);
    }
    shelves::crash(actor, cells, fall);
}

fn on_round_end(me) {
    let left = me.recall("rounds_left", 1) - 1;
    if left > 0 {
        me.remember("rounds_left", left);
    } else {
        remove(me);
    }
}
