// Trait for the levers of a puzzle. The right lever stays down, and the last one changes the room's terrain.
// A wrong one resets the others, and releases the field `penalty` on whoever pulled it.

import "library/rooms" as rooms;
import "special/room" as room;

fn interact(me, actor) {
    let at = me.pos;
    let lever = me.id;
    let pulled = room::props_in(at).filter(|prop| prop.recall("lever", ()) != ());
    sound("lever_pull");
    if pulled.len() + 1 != this.place {
        for prop in pulled {
            place_prop(prop.recall("lever", ()), prop);
        }
        add_field(actor, this.penalty, this.amount);
        say("The levers spring back. Something hisses.", "warning");
        return;
    }
    place_prop(this.leaves, at).remember("lever", lever);
    if this.place < this.of {
        say("The lever stays down.", "good");
        return;
    }
    for cell in rooms::middle(at) {
        if cell.terrain_at() == this.from {
            set_terrain_at(cell, this.to);
        }
    }
    say("The bars rise.", "accent");
    sound("gate_rise");
}
