// Module for runes that act on every Nth blow, and script of the effects that show when the next blow is that one.

import "library/gear/blows" as blows;

// Counts a blow, and returns whether it is the last of `every`. The effect `sign` lasts while the next one would be.
fn falls(me, sign, every) {
    let is_last = blows::tally(me, sign, every);
    if blows::is_due(me, sign, every) { me.add_effect(sign); } else { me.remove_effect(sign); }
    is_last
}

fn on_unequip(me, e) {
    if e.copy.has_affix(this.rune) {
        me.remove_effect(this.sign);
    }
}

// The rune may be taken out between labyrinths.
fn on_portal_entered(me) {
    me.remove_effect(this.sign);
    me.remember(this.sign, ());
}
