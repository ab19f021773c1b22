// Script of the system `omens`: draws the omens on offer when the hero enters a portal that gives them.

const PROMPT = "base:omen";

fn on_portal_entered(hero) {
    // Rolled once, so that stepping out of the portal and in again changes nothing.
    if hero.rule("gives_omens", false) && level().recall("omen_roll", ()) == () {
        level().remember("omen_roll", random("omens", 0, 999999999));
    }
}

// Returns up to `count` omens that suit the level. One that the run has had comes again only if there is no other.
fn on_offer(next, count) {
    let roll = level().recall("omen_roll", ()) ?? return [];
    if !hero().rule("takes_omens", true, #{ level: next }) {
        return [];
    }
    let had = run().recall("omens_had", []);
    let fresh = [];
    let stale = [];
    for omen in variants_for(next, "omen") {
        if omen in had { stale.push(omen); } else { fresh.push(omen); }
    }
    let drawn = [];
    for pool in [fresh, stale] {
        while drawn.len() < count && !pool.is_empty() {
            let size = pool.len();
            drawn.push(pool.remove(roll % size));
            roll /= size;
        }
    }
    drawn
}

// The omens come after every other stop. One alone would be no choice.
fn rule_next_stop(hero, stop, e) {
    let is_due = stop == "" && PROMPT !in e.stops_made && e.get("next") != ();
    if is_due && on_offer(e.next, this.choices).len() > 1 { PROMPT } else { stop }
}

fn rule_stop_entries(hero, listed, e) {
    if e.stop == PROMPT { on_offer(e.next, this.choices).map(|id| #{ id: id, variant: id }) } else { listed }
}
