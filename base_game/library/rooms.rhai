// Module: lists the cells of a room.

// Returns the floor cells of the room at `place`, from the middle outward, or `[]` in a corridor. The limit covers all
// of any generated room, but only the middle of a larger drawn one.
fn middle(place) {
    place.room_cells(40 * 40)
}
