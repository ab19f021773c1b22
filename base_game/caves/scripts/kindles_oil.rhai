// Creature trait: marks all the oil in the room with the warning `mark` when the phase `in_phase` begins.

import "library/rooms" as rooms;

fn on_phase(me, e) {
    if e.phase != this.in_phase {
        return;
    }
    let cells = rooms::middle(me).filter(|cell| cell.ground_has_tag("oily"));
    if !cells.is_empty() {
        me.cover(this.mark, cells);
        say("The oil starts to smoke! Get off it!", "warning");
    }
}
