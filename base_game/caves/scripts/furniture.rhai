// Module: finds the furniture of a boss's lair.

// Returns the props of one kind in the actor's room.
fn around(actor, id) {
    let room = actor.room_cells(1);
    let found = [];
    for prop in props() {
        if prop.id == id && prop.room_cells(1) == room {
            found.push(prop);
        }
    }
    found
}
