// Script of `puffball_rune`: an ally that dies or runs out of time hurts the foes round it. Every Nth blow sows one.

import "library/gear/blows" as blows;
import "runes/pouch" as pouch;
import "runes/summoning/allies" as allies;

// A puffball that is due waits for a foe that survives, and has room beside it.
fn on_attack(me, e) {
    if pouch::slot_of("puffball_rune") != this_item().slot {
        return;
    }
    if !blows::is_due(me, "puffball_rune", this.every) || sows(me, e.target, this.rounds) {
        blows::tally(me, "puffball_rune", this.every);
    }
}

fn sows(me, foe, rounds) {
    foe.alive && allies::summon("base:called_puffball", foe.neighbours().nearest_first(me), rounds)
}

fn on_ally_ended(me, e) {
    if pouch::slot_of("puffball_rune") != this_item().slot {
        return;
    }
    let cells = e.at.square(1);
    for other in actors_in(cells) {
        if me.hates(other) && other.is_explored() {
            show_burst("calling_spores", cells);
            sound("gas_leak");
            other.damage(max(me.stat("atk") * this.percent / 100, 1), me);
        }
    }
}
