// Script of the system `lairs`, and a module: opens a `lair_gate` once every enemy outside the lair is dead.

import "library/hints" as hints;

fn on_arrive(hero, e) {
    if !e.first {
        return;
    }
    for gate in terrain_cells("lair_gate") {
        for cell in gate.neighbours() {
            if path(hero, cell) == () {
                level().remember("lair", #{ gate: gate, inside: cell, middle: cell.room_cells(1).get(0) });
            }
        }
    }
}

// Returns whether a place is within a lair that is still sealed.
fn holds(place) {
    let lair = level().recall("lair", ()) ?? return false;
    place.room_cells(1).get(0) == lair.middle
}

// No alarm reaches into a lair that the hero has yet to enter.
fn on_wake(me) {
    if !me.is_explored() && (holds(me) || me.room_cells(1) == [level().recall("open_lair", ())]) {
        me.put_to_sleep();
    }
}

// The engine skips this until the enemies have changed.
fn on_round_end(hero) {
    let lair = level().recall("lair", ()) ?? return;
    for enemy in enemies() {
        if enemy.awake || !holds(enemy) {
            return;
        }
    }
    level().remember("lair", ());
    level().remember("open_lair", lair.middle);
    set_terrain_at(lair.gate, ());
    place_prop("lair_threshold", lair.gate).remember("inside", lair.inside);
    say("The gate of the lair grinds open!", "warning");
    sound("boss_roar");
    hints::once("lair", "The lair is open. Its gate falls behind you, so take what you need first.");
}
