// Item trait: pays `cost` mana, and hits the target with magic of `power`.

import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    show_flight(this.sprite, me, target);
    me.hit(target, "magic", this.power);
}
