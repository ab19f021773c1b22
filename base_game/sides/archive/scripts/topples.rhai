// Trait for a shelf: falls away from whoever walks into it.

import "sides/archive/scripts/shelves" as shelves;

fn interact(me, actor) {
    let fall = this;
    shelves::crash(actor, shelves::lane(me.pos, actor.pos, fall.reach), fall);
}
