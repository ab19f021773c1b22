// Script of `skittle_rune`: a slain foe flies straight back, and hurts and shoves the first foe in its way.

import "library/gear/blows" as blows;
import "runes/pouch" as pouch;
import "runes/shove/force" as force;

fn on_kill(me, e) {
    if pouch::slot_of("skittle_rune") != this_item().slot || !me.hates(e.victim) || !me.sees(e.victim.pos) {
        return;
    }
    let start = e.victim.pos;
    for cell in start.ray(blows::behind(me, start), this.range) {
        let foe = actor_at(cell);
        if foe != () && foe != e.victim && me.hates(foe) && cell.is_explored() {
            show_flight("shove_tumble", start, cell);
            force::bruise(me, foe, this.percent);
            force::heave(me, foe, this.cells);
            return;
        }
    }
}
