// Script of `ember_rune`: a blow sets its target alight.

import "runes/fire/kindle" as kindle;

fn on_attack(me, e) {
    kindle::foe(me, e.target);
}
