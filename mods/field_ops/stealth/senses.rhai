// Who sees what. An enemy's reach is its sight, less the agent's camouflage on the cell in question.

const UNIFORM_BONUS = 2;
const PLANT_BONUS = 3;

fn uniform_bonus(uniform, terrain) {
    if uniform == () { 0 }
    else if uniform.has_tag(terrain) { UNIFORM_BONUS }
    else if uniform.has_tag("bulky") { -1 }
    else { 0 }
}

fn is_cover(cell) {
    let prop = prop_at(cell);
    prop != () && prop.has_tag("cover")
}

fn is_smoky(cell) {
    for area in areas() {
        if area.id == "field_ops:smoke" && cell in area.cells { return true; }
    }
    false
}

fn plant_bonus(cell) {
    if is_cover(cell) { PLANT_BONUS } else { 0 }
}

fn worn_uniform_bonus() {
    uniform_bonus(hero().equipped("uniform"), level().recall("terrain", ""))
}

fn camouflage(cell) {
    worn_uniform_bonus() + plant_bonus(cell)
}

// A quarter circle ahead, which leaves the cells at an enemy's shoulders blind.
fn is_ahead(enemy, dx, dy) {
    let facing = enemy.recall("facing", [-1, 0]);
    dx * facing[0] + dy * facing[1] >= abs(dx * facing[1] - dy * facing[0])
}

fn reach(enemy, cell) {
    if is_smoky(cell) { return 1; }
    if enemy.has_tag("nose") { return enemy.stat("sight"); }
    if enemy.has_tag("machine") { return enemy.stat("sight") - plant_bonus(cell); }
    let wariness = if enemy.alertness == "unaware" { 0 } else if level().recall("alarm", 0) > 0 { 2 } else { 1 };
    max(1, enemy.stat("sight") + wariness - camouflage(cell))
}

// Heedless of walls, since the engine checks for those before it asks. `watches` minds them.
fn would_notice(enemy, cell) {
    let at = enemy.pos;
    let dx = cell.x - at.x;
    let dy = cell.y - at.y;
    if !is_ahead(enemy, dx, dy) && enemy.alertness != "alert" && !enemy.has_tag("nose") { return false; }
    let cells = reach(enemy, cell);
    dx * dx + dy * dy <= cells * cells
}

fn watches(enemy, cell) {
    enemy.awake && would_notice(enemy, cell) && line_of_sight(enemy, cell)
}

fn face(enemy, cell) {
    let dx = cell.x - enemy.pos.x;
    let dy = cell.y - enemy.pos.y;
    if dx == 0 && dy == 0 { return; }
    enemy.remember("facing", if abs(dx) >= abs(dy) { [sign(dx), 0] } else { [0, sign(dy)] });
}

fn turn_clockwise(enemy) {
    let facing = enemy.recall("facing", [-1, 0]);
    enemy.remember("facing", [-facing[1], facing[0]]);
}

// Sends everyone within earshot to look, and returns how many heard.
fn make_noise(cell, steps) {
    let heard = 0;
    for other in actors_near(cell, steps) {
        if other.hostile && other.alive && !other.has_tag("machine") {
            alert(other, cell);
            heard += 1;
        }
    }
    heard
}
