// Script of `arc_rune`: a blow shocks the foe that is nearest to its target.

import "runes/elemental/bearer" as bearer;
import "runes/storm/shock" as shock;

fn on_attack(me, e) {
    if bearer::is_spare(me, "arc_rune") {
        return;
    }
    let foe = shock::next_foe(me, e.target, this.steps, [e.target]) ?? return;
    shock::release(me, e.target, [foe], bearer::atk_over(me, this.divisor), [e.target]);
}
