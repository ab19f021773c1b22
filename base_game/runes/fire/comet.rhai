// Script of `comet_rune`: whatever the bearer pushes is set alight, and every few blows push.

import "library/elements/shove" as shove;
import "runes/elemental/bearer" as bearer;
import "runes/elemental/beat" as beat;
import "runes/fire/kindle" as kindle;

fn on_attack(me, e) {
    if !bearer::is_spare(me, "comet_rune") && beat::falls(me, "base:comet_ready", this.every) {
        shove::back(me, e.target, me, this.cells);
    }
}

fn on_shoved(me, e) {
    if e.target.alive && me.hates(e.target) {
        kindle::foe(me, e.target);
    }
}
