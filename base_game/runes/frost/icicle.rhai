// Script of `icicle_rune`: a kill throws an icicle from the victim at the nearest foe.

import "runes/elemental/bearer" as bearer;
import "runes/frost/bite" as bite;

fn on_kill(me, e) {
    if bearer::is_spare(me, "icicle_rune") {
        return;
    }
    let foe = bearer::foes_near(me, e.victim, this.steps).get(0) ?? return;
    show_flight("frost_dart", e.victim, foe);
    sound("frost");
    foe.damage(bearer::atk_over(me, this.divisor), me);
    bite::nip(me, foe, this.doses);
}
