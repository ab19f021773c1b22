// Script of the prop `mine_ghost_cart`: when pushed it rolls straight on, once. Left alone, it fades.

import "sides/mine/scripts/carts" as carts;
import "sides/mine/scripts/track" as track;

fn interact(me, actor) {
    let start = me.pos;
    remove(me);
    let cells = start.ray(track::beyond(actor, start), this.length);
    let passed = carts::sweep(start, cells, actor, actor.stat("atk"), this.sprite);
    show_burst("base:dust_puff", [passed.pop() ?? start]);
}

fn on_round_end(me) {
    if turn() >= me.recall("fades_on", turn() + 1) {
        show_burst("base:dust_puff", [me.pos]);
        remove(me);
    }
}
