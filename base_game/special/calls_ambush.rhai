// Trait for a solid prop: walking into it spawns `count` of `actor` in its room.

import "special/room" as room;

fn interact(me, actor) {
    say(this.message, "warning");
    sound("gong");
    room::ambush(actor.pos, this.actor, this.count);
}
