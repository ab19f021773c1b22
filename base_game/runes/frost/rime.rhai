// Script of `rime_rune`: a blow chills its target.

import "runes/elemental/bearer" as bearer;
import "runes/frost/bite" as bite;

fn on_attack(me, e) {
    if !bearer::is_spare(me, "rime_rune") {
        bite::nip(me, e.target, this.doses);
    }
}
