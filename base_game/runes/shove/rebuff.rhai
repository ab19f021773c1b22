// Script of `rebuff_rune`: every Nth attack from a neighbour is halved, and the attacker is shoved.

import "library/gear/blows" as blows;
import "runes/pouch" as pouch;
import "runes/shove/force" as force;

fn rule_damage_taken(me, amount, e) {
    if counts(me, e) && blows::is_due(me, "rebuff_rune", this.every) { amount / 2 } else { amount }
}

fn on_damaged(me, e) {
    if counts(me, e) && blows::tally(me, "rebuff_rune", this.every) {
        show_burst("shove_impact", [me]);
        force::heave(me, e.source, this.cells);
    }
}

fn counts(me, e) {
    let is_melee = e.kind == "attack" && e.source != () && me.distance(e.source) == 1;
    is_melee && pouch::slot_of("rebuff_rune") == this_item().slot
}
