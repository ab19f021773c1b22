// Script of the prop `mine_cart`: rolls up to `length` cells when the hero walks into it.

import "sides/mine/scripts/carts" as carts;
import "sides/mine/scripts/track" as track;

fn interact(me, actor) {
    let cells = track::run_from(actor, me, this.length);
    if cells.is_empty() {
        say("It only rolls along the rails.", "muted");
    } else if !(actor_at(cells[0])?.rule("may_be_moved", true) ?? true) {
        say("The cart needs a run-up.", "muted");
    } else {
        carts::roll(me.pos, cells, actor, this.damage);
    }
}
