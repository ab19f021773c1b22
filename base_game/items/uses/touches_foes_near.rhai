// Item trait: does `element` to the foes within `steps` of the user. It is refused if there are none.

import "items/element" as element;

fn refusal(me) {
    if element::foes_near(me, me, this.steps).is_empty() { "No enemy is close enough." }
}

fn activate(me) {
    let foes = element::foes_near(me, me, this.steps);
    show_burst(this.sprite, foes);
    for foe in foes {
        element::apply(me, foe, this.element, this.amount);
    }
}
