// Each wave is announced, arrives, and is fought. Only rounds and the count of enemies move that along,
// so there is nowhere for the hero to stand that would hold it up.

fn on_round_end(hero) {
    let wave = in_order(this.waves).get(level().recall("waves_arrived", 0));
    if wave == () {
        return;
    }
    let arrival = level().recall("wave_arrival", ());
    if arrival != () {
        if turn() >= arrival.turn {
            bring(wave, arrival.cells);
        }
    } else if is_due(this.gates, this.pause) {
        let cells = arrival_cells(wave, this.gates, this.clearance);
        cover(this.omen, cells);
        say(wave.message, "warning");
        sound("summon");
        level().remember("wave_arrival", #{ turn: turn() + this.notice, cells: cells });
    }
}

fn in_order(waves) {
    let list = waves.values();
    list.sort(|a, b| a.order - b.order);
    list
}

// The first wave waits for the hero to find a gate, and each later one for a lull, which this counts.
fn is_due(gates, pause) {
    if level().recall("waves_arrived", 0) == 0 {
        return cells_tagged(gates).some(|cell| cell.is_explored());
    }
    let quiet_rounds = if enemies().is_empty() { level().recall("quiet_rounds", 0) + 1 } else { 0 };
    level().remember("quiet_rounds", quiet_rounds);
    quiet_rounds > pause
}

// The nearest gates that are clear of the hero, since those are the likeliest to be in the lantern's light.
fn arrival_cells(wave, gates, clearance) {
    let all = cells_tagged(gates);
    let preferred = if "prefers" in wave { cells_tagged(wave.prefers) } else { [] };
    let cells = [];
    for cell in preferred + all {
        if cell.distance(hero()) >= clearance && cell !in cells {
            cells.push(cell);
        }
    }
    if cells.is_empty() {
        cells.push(all[-1]); // the furthest will have to do
    }
    cells.truncate(max(roster(wave).len(), 1));
    cells
}

fn bring(wave, cells) {
    for (enemy, index) in roster(wave) {
        spawn(enemy, cells[index % cells.len()]); // beside the cell, if it is taken
    }
    level().remember("waves_arrived", level().recall("waves_arrived", 0) + 1);
    level().remember("wave_arrival", ());
    level().remember("quiet_rounds", 0);
}

// An id for each enemy, so that `{ a: 2, b: 1 }` gives `[a, a, b]`.
fn roster(wave) {
    let ids = [];
    for id in wave.enemies.keys() {
        ids.pad(ids.len() + wave.enemies[id], id);
    }
    ids
}

fn cells_tagged(tag) {
    let cells = [];
    for prop in props() {
        if prop.has_tag(tag) {
            cells.push(prop.pos);
        }
    }
    cells.nearest_first(hero())
}
