// Module: freezes an actor. Use it instead of adding the effect `frostbound` directly.

// Freezes the victim for `rounds`, unless it is `frost_hardened`. That immunity starts with the freeze and outlasts it,
// so that no number of enemies can keep an actor frozen.
fn freeze(victim, rounds) {
    if victim.alive && !victim.has_effect("frost_hardened") {
        victim.add_effect("frostbound", rounds);
        victim.add_effect("frost_hardened");
    }
}
