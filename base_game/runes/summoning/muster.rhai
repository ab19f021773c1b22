// Script of `muster_rune`: every Nth kill rises as a recruit. One that is due waits for a kill with another foe near.

import "library/gear/blows" as blows;
import "runes/pouch" as pouch;
import "runes/summoning/allies" as allies;

fn on_kill(me, e) {
    if pouch::slot_of("muster_rune") != this_item().slot || !me.hates(e.victim) {
        return;
    }
    if !blows::is_due(me, "muster_rune", this.every) || rises(me, e.victim.pos, this.range, this.rounds) {
        blows::tally(me, "muster_rune", this.every);
    }
}

fn rises(me, cell, range, rounds) {
    let is_needed = actors_near(me, range).some(|other| other.hostile && other.awake);
    is_needed && allies::summon("base:called_recruit", [cell] + cell.neighbours(), rounds)
}
