// Item trait: pays `cost` mana, and hits everyone in a square around the target cell with magic, including the user.

import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    let cells = target.square(this.radius);
    show_burst(this.sprite, cells);
    for victim in actors_in(cells).nearest_first(me) {
        me.hit(victim, "magic", this.power);
    }
}
