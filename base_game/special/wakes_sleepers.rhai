// Trait for a solid prop: walking into it turns each prop `from` in its room into `leaves`, and lets out an `actor`.

import "special/room" as room;

fn interact(me, actor) {
    say(this.message, "warning");
    sound("summon");
    for prop in room::props_in(actor) {
        if prop.id == this.from {
            let cell = prop.pos;
            place_prop(this.leaves, cell);
            spawn(this.actor, cell);
        }
    }
}
