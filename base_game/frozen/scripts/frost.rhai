// The immunity starts with the ice and outlasts it, so no number of enemies can keep anyone frozen.
fn freeze(victim, rounds) {
    if victim.alive && !victim.has_effect("frost_hardened") {
        victim.add_effect("frostbound", rounds);
        victim.add_effect("frost_hardened");
    }
}
