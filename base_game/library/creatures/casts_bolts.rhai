// Creature trait: while it has `cost` mana, casts magic at the target, or walks to get the target in range and in sight.

import "library/mana" as mana;

fn act(me) {
    let foe = me.target() ?? return false;
    if !mana::can_pay(me, this.cost) {
        return false; // out of mana: leave the turn to the other traits and the behaviour
    }
    if me.distance(foe) <= this.range && me.sees(foe) {
        mana::pay(me, this.cost);
        show_flight(this.sprite, me, foe);
        sound(this.sound);
        me.hit(foe, "magic", this.power);
    } else {
        me.step_into_range(foe, this.range);
    }
    true
}
