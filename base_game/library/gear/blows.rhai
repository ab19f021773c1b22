// Helpers for gear that cares where a blow lands, or how many came before it.

// The next cell past the target, as the attacker sees it.
fn behind(attacker, target) {
    let dx = target.pos.x - attacker.pos.x;
    let dy = target.pos.y - attacker.pos.y;
    if abs(dx) >= abs(dy) { target.offset(sign(dx), 0) } else { target.offset(0, sign(dy)) }
}

// Whether the next blow counted under `key` is the last of its `every`.
fn is_due(me, key, every) {
    me.recall(key, 0) + 1 >= every
}

// Counts a blow, and returns whether it was that one.
fn tally(me, key, every) {
    let was_due = is_due(me, key, every);
    me.remember(key, if was_due { 0 } else { me.recall(key, 0) + 1 });
    was_due
}
