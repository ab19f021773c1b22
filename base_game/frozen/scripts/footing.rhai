// Module: tests the ground under an actor, and finds a safe cell to teleport an actor to.

import "library/rooms" as rooms;

// Returns whether the ground at the place has any of the tags.
fn is_on(place, tags) {
    for tag in tags {
        if place.ground_has_tag(tag) {
            return true;
        }
    }
    false
}

// Returns the safe, reachable cell of the actor's room that is furthest from `from`, up to `steps` away. Returns `()`
// in a corridor, or if no such cell is further from `from` than the actor already is.
fn far_cell(actor, from, steps) {
    let best = ();
    let best_distance = from.distance(actor);
    for cell in rooms::middle(actor) {
        let distance = from.distance(cell);
        let is_further = distance > best_distance;
        if is_further && distance <= steps && cell.is_free() && !cell.is_hazard() && path(actor, cell) != () {
            best = cell;
            best_distance = distance;
        }
    }
    best
}
