// Module: finds a safe cell to teleport an actor to. `blinks_when_hurt`, `trap_flings` and the Rime Tyrant use it.

import "library/rooms" as rooms;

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
