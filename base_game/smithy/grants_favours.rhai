// Trait for a solid prop: opens the prompt `altar` when the hero walks into it.

import "items/affixes" as affixes;
import "smithy/altar" as altar;
import "smithy/services" as services;

fn interact(me) {
    let hero = hero();
    let useful = #{};
    for slot in services::gear_slots() {
        let worn = hero.equipped(slot) ?? continue;
        if services::found_affix(worn) == () && affixes::roll_blessing_for(worn) != () {
            useful[`bless_${slot}`] = this.bless;
        }
    }
    if hero.items().some(|carried| altar::charges_missing(carried) > 0) {
        useful.recharge = this.recharge;
    }
    if hero.pool("hp") * 100 <= hero.stat("hp") * this.wounded_percent {
        useful.heal_wounds = this.heal;
    } else if hero.pool("hp") < hero.stat("hp") {
        useful.heal = this.heal;
    }
    let tariff = #{ bless_price: this.bless, recharge_price: this.recharge, heal_price: this.heal };
    services::open("base:altar", tariff, useful, #{ at: me.pos, leaves: this.leaves });
}
