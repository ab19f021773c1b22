// Item trait: pays `cost` mana, and puts `effect` on the user for `mag` + `rounds` rounds.

import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me) {
    mana::pay(me, this.cost);
    me.add_effect(this.effect, max(me.stat("mag") + this.rounds, 1));
}
