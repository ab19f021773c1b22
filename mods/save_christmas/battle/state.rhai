// What the battle under way remembers, and the costs that both its menu and its turns go by.

export const PRESSES_TO_FLEE = 4;
export const MOST_ESCAPES = 3;
export const GLASS_PER_LENS = 2;

fn foe() { run().recall("foe", ()) }

fn lens_turns() { run().recall("lens_turns", 0) }

fn flee_presses() { run().recall("flee_presses", 0) }

fn escapes_in_a_row() { run().recall("escapes_in_a_row", 0) }

fn is_beaten(actor) { actor.recall("beaten", false) }

fn clear() {
    for key in ["foe", "lens_turns", "flee_presses"] { run().remember(key, ()); }
}
