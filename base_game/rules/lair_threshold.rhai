// Script of the prop `lair_threshold`: takes the hero and any followers into the lair, and lets the gate fall.

import "library/rooms" as rooms;

// The nearest free cell of all may be outside, where the gate would shut the hero out.
fn landing(inside) {
    if inside.is_free() {
        return inside;
    }
    rooms::middle(inside).filter(|cell| cell.is_free()).nearest_first(inside).get(0) ?? inside
}

fn stepped_on(me, actor) {
    if !actor.is_hero {
        return;
    }
    let gate = me.pos;
    let inside = me.recall("inside", gate);
    remove(me);
    // The way stays open if there is nobody left to fight, or the hero cannot be moved.
    if enemies().is_empty() || !actor.teleport(landing(inside)) {
        return;
    }
    set_terrain_at(gate, "fallen_gate");
    reveal(rooms::middle(inside) + [gate]);
    say("The gate falls behind you!", "warning");
    sound("crush");
    // Whatever has turned up outside since the gate opened would keep the portal shut, so it comes in too.
    for other in actors() {
        if (other.follows || other.hostile) && path(actor, other) == () && other.room_cells(1) != actor.room_cells(1) {
            other.teleport(actor.nearest_free() ?? other.pos);
        }
    }
}
