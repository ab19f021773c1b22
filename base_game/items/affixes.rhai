// Script of the system `affixes`, and a module that picks affixes for anvils and altars. Depth is not asked about.

fn rule_found_affixes(hero, found) {
    #{ blessings: this.blessings, priced: this.priced }
}

// Returns the id of a random affix that fits the item and that it lacks, or `()`.
fn roll_for(item) {
    let slot = item.slot ?? return;
    let found = found();
    roll_among((found.blessings[slot] ?? #{}) + (found.priced[slot] ?? #{}), item)
}

// Like `roll_for`, among the affixes without a price.
fn roll_blessing_for(item) {
    let slot = item.slot ?? return;
    roll_among(found().blessings[slot] ?? #{}, item)
}

// Returns whether gear can be found with the affix. That is false for a rune.
fn is_found_affix(id) {
    let found = found();
    let full_id = if id.contains(":") { id } else { `base:${id}` };
    for weights in found.blessings.values() + found.priced.values() {
        if full_id in weights {
            return true;
        }
    }
    false
}

fn found() {
    hero().rule("found_affixes", #{ blessings: #{}, priced: #{} })
}

fn roll_among(weights, item) {
    let rolled = ();
    let total = 0;
    for id in weights.keys() {
        if weights[id] > 0 && item.affix_fits(id) && !item.has_affix(id) {
            total += weights[id];
            if random("affixes", 1, total) <= weights[id] {
                rolled = id;
            }
        }
    }
    rolled
}
