// Trait for a phase: when it begins, each terrain in `changes` that lies in the creature's room turns `into` another.
// The change also covers the plain ground within its `radius`.

import "library/rooms" as rooms;

fn on_phase(me) {
    let changes = this.changes;
    let room = rooms::middle(me);
    for from in changes.keys() {
        let change = changes[from];
        let turned = [];
        for source in terrain_cells(from) {
            if source in room {
                turned += [source] + source.square(change.radius).filter(|cell| cell.terrain_at() == ());
            }
        }
        for cell in turned {
            set_terrain_at(cell, change.into);
        }
        if !turned.is_empty() {
            show_burst(change.sprite, turned);
            sound(change.sound);
            say(change.message, "warning");
        }
    }
}
