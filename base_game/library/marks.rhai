// For attacks that mark the floor first: where the hero can dodge to, and the patterns to dodge.

// The cells beside the hero that are safe to step to.
fn safe_steps() {
    hero().neighbours().filter(|cell| cell.is_free() && !cell.is_hazard() && hero().rule("may_move", true, #{ to: cell }))
}

// Those of them that are not among `marked`. A hero who cannot act has none.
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

// Whether the hero can step clear of `marked`, onto a cell that no enemy but the attacker can take first.
fn leaves_a_way_out(attacker, marked) {
    for cell in steps_clear_of(marked) {
        if !is_contested(cell, attacker) {
            return true;
        }
    }
    false
}

fn is_contested(cell, attacker) {
    for other in actors_near(cell, 1) {
        if other.hostile && other != attacker {
            return true;
        }
    }
    false
}

// Whether any area that the caster made is still on the floor.
fn are_pending(caster) {
    for area in areas() {
        if area.source == caster {
            return true;
        }
    }
    false
}

// A pattern's cells in a square round the hero. It leaves out `gap`, a cell beside the hero.
fn lay(pattern, radius, caster, gap) {
    let here = hero().pos;
    let cells = [];
    for cell in here.square(radius) {
        let dx = abs(cell.x - here.x);
        let dy = abs(cell.y - here.y);
        let is_marked = switch pattern {
            // Every other row or column, whichever leaves the gap in a clear one.
            "lanes" => (if gap.x == here.x { dy } else { dx }) % 2 == 0,
            "checkers" => (dx + dy) % 2 == 0,
            "diagonals" => dx == dy,
            "rings" => (ring(cell, caster.pos) - ring(here, caster.pos)) % 2 == 0,
            "flood" => true,
        };
        if is_marked && cell != gap {
            cells.push(cell);
        }
    }
    cells
}

fn ring(cell, centre) {
    max(abs(cell.x - centre.x), abs(cell.y - centre.y))
}
