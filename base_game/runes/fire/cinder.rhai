// Script of `cinder_rune`: whoever hits the bearer is set alight, and burning foes hit more weakly.

import "runes/elemental/bearer" as bearer;
import "runes/fire/kindle" as kindle;

fn on_damaged(me, e) {
    if bearer::is_hit(me, e) && e.source.alive {
        if me.distance(e.source) > 1 {
            show_flight("flame", me, e.source);
        }
        kindle::foe(me, e.source);
    }
}

fn rule_damage_taken(me, amount, e) {
    let is_weakened = amount > 1 && bearer::is_hit(me, e) && e.source.has_effect("alight");
    if is_weakened && !bearer::is_spare(me, "cinder_rune") { max(amount - this.less, 1) } else { amount }
}
