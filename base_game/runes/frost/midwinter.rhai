// Script of `midwinter_rune`: a blow chills a foe that was unhurt, or any foe while the lantern is shuttered.

import "runes/elemental/bearer" as bearer;
import "runes/frost/bite" as bite;

fn on_attack(me, e) {
    if !e.target.alive || bearer::is_spare(me, "midwinter_rune") {
        return;
    }
    let was_unhurt = e.target.pool("hp") + e.damage >= e.target.stat("hp");
    if was_unhurt || me.has_effect("shuttered") {
        bite::chill(me, e.target, this.doses);
    }
}
