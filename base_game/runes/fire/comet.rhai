// Script of `comet_rune`: every few blows light the target, and drop fire on the cell behind it.

import "library/gear/blows" as blows;
import "runes/elemental/bearer" as bearer;
import "runes/elemental/beat" as beat;
import "runes/fire/kindle" as kindle;

fn on_attack(me, e) {
    if bearer::is_spare(me, "comet_rune") || !beat::falls(me, "base:comet_ready", this.every) {
        return;
    }
    kindle::foe(me, e.target);
    let cell = blows::behind(me, e.target);
    let other = actor_at(cell);
    let is_walled = blows::nearest_cell(e.target, cell).ray(cell, 1).is_empty();
    if is_walled || kindle::is_held(me) || other != () && !me.hates(other) {
        return;
    }
    show_flight("flame", e.target, cell);
    sound("ignite");
    if other != () {
        other.damage(bearer::atk_over(me, this.divisor), me, "burn");
        kindle::foe(me, other);
    }
    kindle::ground(me, [cell]);
}
