// Module for gear traits: finds the cell behind a target, and counts attacks for traits that act on every Nth one.

// Returns the cell just behind the target, as seen from the attacker.
fn behind(attacker, target) {
    let struck = nearest_cell(target, attacker);
    let from = nearest_cell(attacker, struck);
    let dx = struck.x - from.x;
    let dy = struck.y - from.y;
    let step = if abs(dx) >= abs(dy) { [sign(dx), 0] } else { [0, sign(dy)] };
    let cell = struck.offset(step[0], step[1]);
    while cell != struck && cell.distance(target) == 0 {
        cell = cell.offset(step[0], step[1]);
    }
    cell
}

// Returns the cell of `body` that is nearest to the place. Only a large actor has more than one.
fn nearest_cell(body, place) {
    let nearest = body.pos;
    for step in [[1, 0], [0, 1]] {
        loop {
            let next = nearest.offset(step[0], step[1]);
            if next.distance(body) > 0 || next.distance(place) >= nearest.distance(place) {
                break;
            }
            nearest = next;
        }
    }
    nearest
}

// Returns whether the next blow brings the count under `key` to `every`. It changes nothing, so a rule may call it.
fn is_due(me, key, every) {
    me.recall(key, 0) + 1 >= every
}

// Counts a blow under `key`. Returns whether the count reached `every`, in which case it restarts from 0.
fn tally(me, key, every) {
    let was_due = is_due(me, key, every);
    me.remember(key, if was_due { 0 } else { me.recall(key, 0) + 1 });
    was_due
}
