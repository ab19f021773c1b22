// Script of `wildfire_rune`: a kill lights the foes near the victim, and hurts those that burn already.

import "runes/elemental/bearer" as bearer;
import "runes/fire/kindle" as kindle;

fn on_kill(me, e) {
    if bearer::is_spare(me, "wildfire_rune") {
        return;
    }
    for foe in bearer::foes_near(me, e.victim, this.steps) {
        show_flight("flame", e.victim, foe);
        sound("ignite");
        if foe.has_effect("alight") {
            foe.damage(bearer::atk_over(me, this.divisor), me, "burn");
        }
        kindle::foe(me, foe);
    }
}
