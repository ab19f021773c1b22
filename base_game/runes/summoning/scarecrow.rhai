// Script of `scarecrow_rune`: an ally beside the bearer takes half of each hit, and every Nth hit brings a scarecrow.

import "library/gear/blows" as blows;
import "runes/pouch" as pouch;
import "runes/summoning/allies" as allies;

fn rule_damage_taken(me, amount, e) {
    if counts(me, e) && !allies::beside(me, me).is_empty() { amount / 2 } else { amount }
}

fn on_damaged(me, e) {
    if !me.alive || !counts(me, e) {
        return;
    }
    let ally = allies::beside(me, me).get(0);
    if ally != () {
        show_flight("calling_mote", me, ally);
        ally.damage(max(e.amount, 1), e.source);
    }
    // A scarecrow that is due waits for a hit that leaves room for it.
    let cells = me.neighbours().nearest_first(e.source);
    if !blows::is_due(me, "scarecrow_rune", this.every) || allies::summon("base:called_scarecrow", cells, this.rounds) {
        blows::tally(me, "scarecrow_rune", this.every);
    }
}

fn counts(me, e) {
    let is_a_foes_hit = e.kind in ["attack", "magic"] && e.source != () && me.hates(e.source);
    is_a_foes_hit && pouch::slot_of("scarecrow_rune") == this_item().slot
}
