// Creature trait: pays `cost` mana to heal an ally that is hurt, within `range` and in sight.

import "library/mana" as mana;

fn act(me) {
    for ally in actors_near(me, this.range) {
        let is_hurt = ally.pool("hp") < ally.stat("hp");
        if ally != me && is_hurt && me.is_ally(ally) && me.sees(ally) && mana::pay(me, this.cost) {
            ally.heal(this.amount);
            if hero().sees(ally) {
                sound("heal");
            }
            return true;
        }
    }
    false
}
