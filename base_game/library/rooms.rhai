// The floor of a room, from the middle outward: all of a generated room, and as much of a larger drawn one.
fn middle(place) {
    place.room_cells(40 * 40)
}
