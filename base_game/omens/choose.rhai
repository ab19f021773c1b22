// Script of the prompt `omen`: gives the next level the chosen omen, and goes on with the journey.

import "rules/descent" as descent;

fn chosen(hero, choice) {
    let next = choice.data.next;
    let omen = if is_defined("levels", next) { choice.entry?.variant ?? toss(next) };
    if omen != () {
        set_variants(next, variants_of(next) + [omen]);
        run().remember("omens_had", run().recall("omens_had", []) + [omen]);
    }
    descent::go_on(choice.data);
}

// Returns `()` if the mods of all the omens on offer have gone.
fn toss(next) {
    let entries = hero().rule("stop_entries", [], #{ stop: "base:omen", next: next });
    entries.get(random("omens", 0, max(entries.len() - 1, 0)))?.variant
}
