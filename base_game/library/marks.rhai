// Module for attacks that mark the floor before they land: finds the cells that the hero can dodge to, and builds the
// patterns of marked cells.

// Returns the cells beside the hero that are free, are not hazards, and that the hero may walk to.
fn safe_steps() {
    hero().neighbours().filter(|cell| {
        cell.is_free() && !cell.is_hazard() && hero().rule("may_move", true, #{ to: cell })
    })
}

// Returns the `safe_steps` that are not in `marked`. A hero who cannot act has none.
fn steps_clear_of(marked) {
    let steps = [];
    if hero().rule("may_act", true) {
        for cell in safe_steps() {
            if cell !in marked {
                steps.push(cell);
            }
        }
    }
    steps
}

// Returns whether the hero can step clear of `marked`, onto a cell that no enemy but the attacker can take first.
fn leaves_a_way_out(attacker, marked) {
    for cell in steps_clear_of(marked) {
        if !is_contested(cell, attacker) {
            return true;
        }
    }
    false
}

// Returns whether an enemy other than the attacker is within one step of the cell.
fn is_contested(cell, attacker) {
    for other in actors_near(cell, 1) {
        if other.hostile && other != attacker {
            return true;
        }
    }
    false
}

// Returns whether any area that the caster made is still on the floor.
fn are_pending(caster) {
    for area in areas() {
        if area.source == caster {
            return true;
        }
    }
    false
}

// Returns the cells of `pattern` in a square around the hero, without `gap`, the hero's escape cell.
fn lay(pattern, radius, caster, gap) {
    let here = hero().pos;
    let cells = [];
    for cell in here.square(radius) {
        let dx = abs(cell.x - here.x);
        let dy = abs(cell.y - here.y);
        let is_marked = switch pattern {
            // Every other row if the gap is above or below the hero, or else every other column.
            "lanes" => (if gap.x == here.x { dy } else { dx }) % 2 == 0,
            "checkers" => (dx + dy) % 2 == 0,
            "diagonals" => dx == dy,
            "rings" => (ring_number(cell, caster.pos) - ring_number(here, caster.pos)) % 2 == 0,
            "flood" => true,
        };
        if is_marked && cell != gap {
            cells.push(cell);
        }
    }
    cells
}

// Returns which square ring around `centre` the cell lies on. The centre itself is ring 0.
fn ring_number(cell, centre) {
    max(abs(cell.x - centre.x), abs(cell.y - centre.y))
}
