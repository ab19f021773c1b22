// Script of `midnight_rune`: a blow chills a foe that was unhurt, and a hit from hiding chills it enough to freeze.

import "library/elements/cold" as cold;
import "runes/pouch" as pouch;

fn on_attack(me, e) {
    if e.target.alive && e.damage > 0 && e.target.pool("hp") + e.damage == e.target.stat("hp") {
        chill(me, e.target, this.doses);
    }
}

fn on_struck_from_hiding(me, e) {
    chill(me, e.target, this.doses_from_hiding);
}

fn chill(me, foe, doses) {
    if foe.alive && me.hates(foe) && pouch::slot_of("midnight_rune") == this_item().slot {
        show_burst("shadow_rime", [foe]);
        sound("frost");
        cold::chill(me, foe, doses);
    }
}

fn rule_gains_from_hiding(me, gains) {
    true
}
