// Module: tells doorways and corridors from open floor.

// Returns whether the place is outside every room, or has a wall on two opposite sides.
fn is_narrow(place) {
    place.room_cells(1).is_empty() || is_walled(place, 1, 0) || is_walled(place, 0, 1)
}

fn is_walled(place, dx, dy) {
    place.offset(dx, dy).terrain() == "wall" && place.offset(-dx, -dy).terrain() == "wall"
}
