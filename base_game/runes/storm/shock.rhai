// Module: the lightning of the runes of storm.

import "runes/elemental/bearer" as bearer;

const LEAP = 3; // the steps that lightning leaps
const CONDUCTION = 7; // how far from a foe the water may carry it, with a step to spare

// Deals `amount` to each of the victims, from the place `from`. The lightning then leaps on from the last of them, as
// often as `rule_shock_leaps` says, and never to a foe in `spared` or to one that it has struck.
fn release(me, from, victims, amount, spared) {
    if victims.is_empty() {
        return;
    }
    for victim in victims {
        strike(me, from, victim, amount);
    }
    let last = victims[-1];
    spared += victims;
    for _leap in 0..me.rule("shock_leaps", 0) {
        let next = next_foe(me, last, global::LEAP, spared) ?? return;
        strike(me, last, next, amount);
        spared.push(next);
        last = next;
    }
}

// Returns the nearest foe within `steps` of the place that is not in `spared`, or `()`.
fn next_foe(me, place, steps, spared) {
    for foe in bearer::foes_near(me, place, steps) {
        if foe !in spared {
            return foe;
        }
    }
}

fn strike(me, from, victim, amount) {
    show_flight("lightning_arc", from, victim);
    show_burst("rune_spark", victim.cells);
    sound("lightning");
    if victim.alive {
        // Only the kind "shock" runs through water and sets off gas.
        victim.damage(amount, me, if is_safe_to_ground(me, victim) { "shock" } else { "spark" });
    }
}

// The bearer cannot choose when a rune strikes, so it keeps out of water and gas that might carry it to a friend.
fn is_safe_to_ground(me, victim) {
    for other in actors_near(victim, global::CONDUCTION) {
        if me.is_ally(other) && (other.ground_has_tag("wet") || other.ground_has_tag("volatile")) {
            return false;
        }
    }
    true
}
