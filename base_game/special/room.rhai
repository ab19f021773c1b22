// Module: finds things in the room of a puzzle or an ambush.

import "library/rooms" as rooms;

const FAIR_DISTANCE = 3; // an ambusher this far off cannot strike in the round in which it appears

// Returns the props in the room at `place`.
fn props_in(place) {
    rooms::middle(place).map(|cell| cell.prop_at()).filter(|prop| prop != ())
}

// Spawns `count` of `actor` on safe cells of the room at `place`, from which they can walk to the hero.
fn ambush(place, actor, count) {
    let cells = rooms::middle(place).filter(|cell| {
        cell.is_free() && !cell.is_hazard() && cell.distance(hero()) >= global::FAIR_DISTANCE
    });
    cells = cells.filter(|cell| path(cell, hero()) != ());
    for _ambusher in 0..count {
        let cell = if cells.is_empty() { hero().pos } else { cells.remove(random(0, cells.len() - 1)) };
        let ambusher = spawn(actor, cell);
        if ambusher != () {
            show_burst("dust_puff", [ambusher]);
        }
    }
}
