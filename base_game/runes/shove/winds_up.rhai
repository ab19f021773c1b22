// Trait for a rune: counts blows, and makes the bearer `wound_up` so that every Nth one shoves, where N is `every`.

import "library/gear/blows" as blows;
import "runes/pouch" as pouch;

// The blow that shoves is not counted, so no number of runes makes two blows in a row shove.
fn on_attack(me) {
    let counts = pouch::slot_of(this.rune) == this_item().slot && !me.has_effect("wound_up");
    if counts && blows::tally(me, this.rune, this.every - 1) {
        me.add_effect("wound_up");
    }
}
