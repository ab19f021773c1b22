// Module for gear traits: finds the cell behind a target, and counts attacks for traits that act on every Nth one.

// Returns the cell just behind the target, as seen from the attacker.
fn behind(attacker, target) {
    let dx = target.pos.x - attacker.pos.x;
    let dy = target.pos.y - attacker.pos.y;
    if abs(dx) >= abs(dy) { target.offset(sign(dx), 0) } else { target.offset(0, sign(dy)) }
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
