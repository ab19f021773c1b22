// What the battle under way remembers, and the costs that both its menu and its turns go by.

fn foe() { run().recall("foe", ()) }

fn lens_turns() { run().recall("lens_turns", 0) }

fn flee_presses() { run().recall("flee_presses", 0) }

fn escapes_in_a_row() { run().recall("escapes_in_a_row", 0) }

fn is_beaten(actor) { actor.recall("beaten", false) }

fn presses_to_flee() { 4 }

fn most_escapes() { 3 }

fn glass_per_lens() { 2 }

fn clear() {
    for key in ["foe", "lens_turns", "flee_presses"] { run().remember(key, ()); }
}
