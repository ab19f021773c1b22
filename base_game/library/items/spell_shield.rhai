// Item trait: pays `cost` mana, and puts `effect` on the user with 1 charge, plus 1 for every `mag_each` of `mag`.

import "library/effects/charges" as charges;
import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me) {
    mana::pay(me, this.cost);
    charges::grant(me, this.effect, 1 + me.stat("mag") / max(this.mag_each, 1));
}
