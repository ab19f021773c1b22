// The named parts of a site, and what is in the one where the agent stands.

fn holds(area, cell) {
    let box = area.box;
    cell.x >= box[0] && cell.y >= box[1] && cell.x < box[0] + box[2] && cell.y < box[1] + box[3]
}

fn number_at(areas, cell) {
    for (area, number) in areas {
        if holds(area, cell) { return number; }
    }
}

// Takes stock once, so that the readouts need not go through every prop for each frame.
fn survey(named) {
    let areas = [];
    for area in named.values() + [#{ name: "Open ground", box: [0, 0, 512, 512] }] {
        areas.push(area + #{ resources: [], plants: #{} });
    }
    areas.sort(|one, other| one.box[2] * one.box[3] - other.box[2] * other.box[3]);
    for prop in props() {
        let is_plant = prop.has_tag("cover");
        if !is_plant && !prop.has_tag("resource") { continue; }
        let number = number_at(areas, prop.pos);
        if is_plant {
            let count = areas[number].plants.get(prop.id)?.count ?? 0;
            areas[number].plants[prop.id] = #{ count: count + 1, sample: prop.pos };
        } else {
            areas[number].resources.push(prop.pos);
        }
    }
    level().remember("areas", areas);
}

fn enter() {
    let areas = level().recall("areas", []);
    let number = number_at(areas, hero().pos);
    if number == () { return; }
    level().remember("area", areas[number]);
    if "message" in areas[number] {
        say(areas[number].remove("message"), "accent");
        level().remember("areas", areas);
    }
}

fn here() {
    level().recall("area", ())
}

// Those in the agent's area, and any others that are in sight or have seen the agent. Nearest first.
fn enemies_present() {
    let area = here();
    let found = [];
    if area == () { return found; }
    for enemy in enemies() {
        if holds(area, enemy.pos) || enemy.alertness == "alert" || hero().sees(enemy) { found.push(enemy); }
    }
    found.sort(|one, other| hero().distance(one) - hero().distance(other));
    found
}

fn arrow_to(cell) {
    let dx = cell.x - hero().pos.x;
    let dy = cell.y - hero().pos.y;
    if abs(dx) >= abs(dy) { if dx < 0 { "←" } else { "→" } } else if dy < 0 { "↑" } else { "↓" }
}
