// Item trait: pays `cost` mana, hits the target with magic, and heals the user by half of the health taken.

import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    show_flight(this.sprite, target, me);
    let health_before = target.pool("hp");
    let health_taken = min(me.hit(target, "magic", this.power), health_before);
    me.heal(health_taken / 2);
}
