// Item trait: pays `cost` mana, hits the foes in the 3 by 3 around the user with magic, and pushes them by `cells`.

import "library/elements/shove" as shove;
import "library/mana" as mana;

fn refusal(me) {
    if foes_around(me).is_empty() { "No enemy is close enough." } else { mana::objection(me, this.cost) }
}

fn activate(me) {
    mana::pay(me, this.cost);
    show_burst(this.sprite, me.square(1));
    for foe in foes_around(me) {
        me.hit(foe, "magic", this.power);
        shove::back(me, foe, me, this.cells);
    }
}

fn foes_around(me) {
    let foes = [];
    for other in actors_in(me.square(1)) {
        if me.hates(other) {
            foes.push(other);
        }
    }
    foes
}
