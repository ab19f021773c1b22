// Script of the system `runes`: draws the runes on offer when the hero enters a portal that gives one.

import "runes/pouch" as pouch;

const OFFER = "base:rune_offer";

fn on_portal_entered(hero) {
    if !hero.rule("gives_rune", false) {
        return;
    }
    let known = [];
    for family in this.families.values() {
        known += family.keys();
    }
    pouch::gather(known);
    hero.emit("runes_gathered", #{ families: this.families });
    // Drawn once, so that stepping out of the portal and in again changes nothing.
    if level().recall("runes_on_offer", ()) == () {
        level().remember("runes_on_offer", draw(this.families, hero.rule("rune_choices", this.choices)));
    }
}

// Draws runes that the hero lacks, from as many families as it can. The first is of the family that the hero has most
// of, so that a build can always be followed.
fn draw(families, count) {
    let order = [];
    for family in families.values() {
        order.insert(random("runes", 0, order.len()), family);
    }
    let sizes = order.map(|family| pouch::count_owned(family.keys()));
    let main = max(sizes.index_of(sizes.reduce(|most, size| max(most, size), 0)), 0);
    order = order.extract(main) + order.extract(0, main);

    let drawn = [];
    for _lap in 0..count {
        for family in order {
            if drawn.len() < count {
                drawn += draw_one(family, pouch::owned() + drawn);
            }
        }
    }
    drawn
}

// Returns a list of one rune, or an empty list if none is left.
fn draw_one(weights, taken) {
    let drawn = [];
    let total = 0;
    for id in weights.keys() {
        if id !in taken && weights[id] > 0 && is_defined("affixes", id) {
            total += weights[id];
            if random("runes", 1, total) <= weights[id] {
                drawn = [id];
            }
        }
    }
    drawn
}

fn on_offer() {
    level().recall("runes_on_offer", []).filter(|id| is_defined("affixes", id))
}

fn entries() {
    on_offer().map(|id| #{ id: id, affix: id })
}

// The rune comes before any other stop, such as the campfire.
fn rule_next_stop(hero, stop, e) {
    if OFFER !in e.stops_made && !on_offer().is_empty() { OFFER } else { stop }
}

fn rule_stop_entries(hero, listed, e) {
    if e.stop == OFFER { entries() } else { listed }
}

fn rule_rune_sockets(hero, sockets) {
    this.sockets
}
