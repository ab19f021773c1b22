// Item trait: pays `cost` mana, and puts `effect` on the user, or on the ally that is aimed at.

import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me) {
    mana::pay(me, this.cost);
    recipient().add_effect(this.effect);
}
