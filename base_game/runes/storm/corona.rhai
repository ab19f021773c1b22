// Script of `corona_rune`: while the bearer has the mana, a hit is softened and answered with a shock.

import "runes/elemental/bearer" as bearer;
import "runes/storm/shock" as shock;

fn rule_damage_taken(me, amount, e) {
    if answers(me, e, this.cost) { max(amount - this.less, 0) } else { amount }
}

fn on_damaged(me, e) {
    if answers(me, e, this.cost) {
        me.spend("mana", this.cost);
        shock::release(me, me, [e.source], bearer::atk_over(me, this.divisor), []);
    }
}

fn answers(me, e, cost) {
    bearer::is_hit(me, e) && me.pool("mana") >= cost && !bearer::is_spare(me, "corona_rune")
}
