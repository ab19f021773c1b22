// Creature trait: pays `cost` mana to heal another hostile actor that is hurt, within `range` and in sight.

import "library/mana" as mana;

fn act(me) {
    for ally in actors_near(me, this.range) {
        let is_hurt = ally.pool("hp") < ally.stat("hp");
        if ally != me && ally.hostile && is_hurt && me.sees(ally) && mana::pay(me, this.cost) {
            ally.heal(this.amount);
            if hero().sees(ally) {
                sound("heal");
            }
            return true;
        }
    }
    false
}
