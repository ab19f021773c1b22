// Script of the reaction `lightning_runs_through_water`: earns `bath_time` once a turn has shocked enough enemies.

fn react(cell, cause) {
    let bather = actor_at(cell) ?? return;
    if !bather.hostile || (cause?.alive == true && cause.hostile) {
        return;
    }
    let bath = level().recall("bath", ());
    if bath?.turn != turn() {
        bath = #{ turn: turn(), bathers: [] };
    }
    if bather !in bath.bathers {
        bath.bathers.push(bather);
        level().remember("bath", bath);
    }
    if bath.bathers.len() >= this.shocked {
        earn("bath_time");
    }
}
