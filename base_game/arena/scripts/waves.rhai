// Level trait: sends enemies in waves. Each wave is announced, marks its gates with `omen`, and then arrives.
// Once started, waves depend only on rounds and the number of enemies, so the hero cannot stall them by position.

import "arena/scripts/body" as body;
import "arena/scripts/floor" as floor;

fn on_round_end(hero) {
    let wave = sorted_waves(this.waves).get(level().recall("waves_arrived", 0));
    if wave == () {
        return;
    }
    let arrival = level().recall("wave_arrival", ());
    if arrival != () {
        if turn() >= arrival.turn {
            spawn_wave(wave, arrival.cells);
        }
    } else if is_due(this.gates, this.pause) {
        let cells = arrival_cells(wave, this.gates, wave.clearance ?? this.clearance);
        if level().recall("waves_arrived", 0) > 0 && hero.heal(this.respite) > 0 {
            say("You catch your breath.", "good");
        }
        if "ground" in wave {
            floor::spread(wave.ground, this.centre);
        }
        cover(this.omen, footprints(cells, wave.size ?? 1));
        say(wave.message, "warning");
        sound("summon");
        level().remember("wave_arrival", #{ turn: turn() + this.notice, cells: cells });
    }
}

fn sorted_waves(waves) {
    let list = waves.values();
    list.sort(|a, b| a.order - b.order);
    list
}

// Returns whether to announce the next wave. The first waits until the hero has explored a room with a gate. Each later
// one waits for more than `pause` rounds without enemies. This function counts them, so call it once a round.
fn is_due(gates, pause) {
    if level().recall("waves_arrived", 0) == 0 {
        return cells_tagged(gates).some(|cell| cell.is_explored());
    }
    let quiet_rounds = if enemies().is_empty() { level().recall("quiet_rounds", 0) + 1 } else { 0 };
    level().remember("quiet_rounds", quiet_rounds);
    quiet_rounds > pause
}

// Returns the gates to use, at most one for each enemy, and at least `clearance` steps from the hero if possible.
// Preferred gates come first. Nearer gates come before further ones, because the player is likelier to see them.
fn arrival_cells(wave, gates, clearance) {
    let all_gates = cells_tagged(gates);
    let preferred = if "prefers" in wave { cells_tagged(wave.prefers) } else { [] };
    let cells = [];
    for cell in preferred + all_gates {
        if cell.distance(hero()) >= clearance && cell !in cells {
            cells.push(cell);
        }
    }
    if cells.is_empty() {
        cells.push(all_gates[-1]); // every gate is too close, so use the furthest
    }
    cells.truncate(max(enemy_ids(wave).len(), 1));
    cells
}

// Returns the cells that enemies of this size fill as they arrive at the gates.
fn footprints(gates, size) {
    let cells = [];
    for gate in gates {
        let corner = body::corner_around(gate, size);
        for cell in gate.square(size / 2) {
            if body::gap(corner, size, cell) == 0 && cell !in cells {
                cells.push(cell);
            }
        }
    }
    cells
}

fn spawn_wave(wave, cells) {
    for (enemy, index) in enemy_ids(wave) {
        // `spawn` uses the nearest place with room if this one is taken.
        spawn(enemy, body::corner_around(cells[index % cells.len()], wave.size ?? 1));
    }
    level().remember("waves_arrived", level().recall("waves_arrived", 0) + 1);
    level().remember("wave_arrival", ());
    level().remember("quiet_rounds", 0);
}

// Returns one actor id for each enemy of the wave: `{ a: 2, b: 1 }` gives `[a, a, b]`.
fn enemy_ids(wave) {
    let ids = [];
    for id in wave.enemies.keys() {
        ids.pad(ids.len() + wave.enemies[id], id);
    }
    ids
}

// Returns the cells of the props that have the tag, nearest to the hero first.
fn cells_tagged(tag) {
    let cells = [];
    for prop in props() {
        if prop.has_tag(tag) {
            cells.push(prop.pos);
        }
    }
    cells.nearest_first(hero())
}
