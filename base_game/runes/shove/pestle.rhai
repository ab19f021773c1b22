// Script of `pestle_rune`: a foe whose shove is stopped is hurt, and a blow shoves a foe whose back is blocked.

import "library/elements/shove" as shove;
import "library/gear/blows" as blows;
import "runes/shove/force" as force;

fn on_attack(me, e) {
    if e.target.alive && me.distance(e.target) == e.distance && is_pinned(me, e.target) {
        shove::back(me, e.target, me, 1);
    }
}

// Once a round for each foe, however many runes and weapons have shoved it.
fn on_shoved(me, e) {
    let foe = e.target;
    if e.was_stopped && foe.alive && me.hates(foe) && is_pinned(me, foe) && foe.is_ready("pestle_rune", 0) {
        foe.start_cooldown("pestle_rune");
        force::bruise(me, foe, this.percent);
    }
}

// A ray stops at a wall or a shut door. A pit is not free either, but is nothing to be crushed against.
fn is_pinned(me, foe) {
    let cell = blows::behind(me, foe);
    let is_solid = actor_at(cell) != () || foe.ray(cell, 1).is_empty() || cell.prop_at() != () && !cell.is_free();
    is_solid && !force::is_too_heavy(foe)
}
