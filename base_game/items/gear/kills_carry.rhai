// Gear trait: a kill does `element` to the foes within `steps` of the victim.

import "items/element" as element;

fn on_kill(me, e) {
    for foe in element::foes_near(me, e.victim.pos, this.steps) {
        element::apply(me, foe, this.element, this.amount);
    }
}
