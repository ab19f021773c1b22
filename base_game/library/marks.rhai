// Module for attacks that mark the floor before they land: finds the cells that a victim can dodge to, and builds the
// patterns of marked cells. Without a `victim`, a function is about the hero.

// Returns the cells beside the victim that are free, are not hazards, and that the victim may walk to.
fn safe_steps(victim) {
    let steps = [];
    for cell in victim.neighbours() {
        if cell.is_free() && !cell.is_hazard() && victim.rule("may_move", true, #{ to: cell }) {
            steps.push(cell);
        }
    }
    steps
}

// Returns the `safe_steps` that are not in `marked`. A victim that cannot act has none, and neither has a slowed
// hero, for whom two rounds may pass before the next step.
fn steps_clear_of(victim, marked) {
    let steps = [];
    if can_dodge(victim) {
        for cell in safe_steps(victim) {
            if cell !in marked {
                steps.push(cell);
            }
        }
    }
    steps
}

fn can_dodge(victim) {
    victim.rule("may_act", true) && (!victim.is_hero || victim.speed >= 100)
}

// Returns whether the victim can step clear of `marked`, onto a cell that no foe but the attacker can take first.
fn leaves_a_way_out(attacker, victim, marked) {
    for cell in steps_clear_of(victim, marked) {
        if !is_contested(cell, attacker, victim) {
            return true;
        }
    }
    false
}

fn safe_steps() { safe_steps(hero()) }
fn steps_clear_of(marked) { steps_clear_of(hero(), marked) }
fn leaves_a_way_out(attacker, marked) { leaves_a_way_out(attacker, hero(), marked) }

// Returns whether a foe of the victim, other than the attacker, is within one step of the cell.
fn is_contested(cell, attacker, victim) {
    for other in actors_near(cell, 1) {
        if other != attacker && other.hates(victim) {
            return true;
        }
    }
    false
}

// Returns `marked`, without the hero's cell if the hero cannot step clear. An attack on someone else needs this.
fn sparing_a_cornered_hero(marked) {
    if hero().pos in marked && steps_clear_of(marked).is_empty() {
        marked.filter(|cell| cell != hero().pos)
    } else {
        marked
    }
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

// Returns the cells of `pattern` in a square around the victim, without `gap`, the victim's escape cell.
fn lay(pattern, radius, caster, victim, gap) {
    let here = victim.pos;
    let cells = [];
    let square = here.square(radius);
    // One loop for each pattern, since bots that look ahead lay thousands of them.
    switch pattern {
        // Every other row if the gap is above or below the victim, or else every other column.
        "lanes" if gap.x == here.x => for cell in square { if (cell.y - here.y) % 2 == 0 { cells.push(cell); } },
        "lanes" => for cell in square { if (cell.x - here.x) % 2 == 0 { cells.push(cell); } },
        "checkers" => for cell in square { if cell.distance(here) % 2 == 0 { cells.push(cell); } },
        "diagonals" => for cell in square { if cell.distance(here) == 2 * abs(cell.x - here.x) { cells.push(cell); } },
        "rings" => {
            let own = ring_number(here, caster.pos);
            for cell in square { if (ring_number(cell, caster.pos) - own) % 2 == 0 { cells.push(cell); } }
        }
        "flood" => cells = square,
    }
    let gap_index = cells.index_of(gap);
    if gap_index >= 0 {
        cells.remove(gap_index);
    }
    if victim.is_hero { cells } else { sparing_a_cornered_hero(cells) }
}

// Returns which square ring around `centre` the cell lies on. The centre itself is ring 0.
fn ring_number(cell, centre) {
    max(abs(cell.x - centre.x), abs(cell.y - centre.y))
}
