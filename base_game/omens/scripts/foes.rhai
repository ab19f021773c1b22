// Module: says whom an omen changes.

fn is_foe(actor) {
    actor.hostile && !actor.has_tag("boss")
}

fn all() {
    let found = [];
    for enemy in enemies() {
        if enemy.alive && is_foe(enemy) {
            found.push(enemy);
        }
    }
    found
}

// Returns whether an attack was hand to hand, left its target alive, and had no boss on either side.
fn is_plain_melee(attacker, e) {
    e.distance == 1 && e.target.alive && !attacker.has_tag("boss") && !e.target.has_tag("boss")
}
