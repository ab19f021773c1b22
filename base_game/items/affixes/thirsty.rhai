// Affix: every Nth kill heals the bearer by `amount`, where N is `every`.

import "library/gear/blows" as blows;

// It keeps a count of its own, so that it adds to a worn item's `feeds_on_kills`.
fn on_kill(me, e) {
    if me.alive && blows::tally(me, "kills_to_drink", this.every) {
        me.heal(this.amount);
    }
}
