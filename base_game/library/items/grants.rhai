// Item trait: pays `cost` mana, and puts `effect` on the user.

import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me) {
    mana::pay(me, this.cost);
    me.add_effect(this.effect);
}
