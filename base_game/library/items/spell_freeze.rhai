// Item trait: pays `cost` mana, hits the target with magic, and stuns it with `effect`.

import "library/effects/stun" as stun;
import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    show_flight(this.sprite, me, target);
    me.hit(target, "magic", this.power);
    stun::inflict(target, this.effect);
}
