// Creature trait: while it has `cost` mana, casts magic at the hero, or walks to get the hero in range and in sight.

import "library/mana" as mana;

fn act(me) {
    if !mana::can_pay(me, this.cost) {
        return false; // out of mana: leave the turn to the other traits and the behaviour
    }
    if me.distance(hero()) <= this.range && me.sees(hero()) {
        mana::pay(me, this.cost);
        show_flight(this.sprite, me, hero());
        sound(this.sound);
        me.hit(hero(), "magic", this.power);
    } else {
        me.step_into_range(hero(), this.range);
    }
    true
}
