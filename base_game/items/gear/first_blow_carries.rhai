// Gear trait: an attack on an unhurt target does `element` to it.

import "items/element" as element;

fn on_attack(me, e) {
    if e.damage > 0 && e.target.pool("hp") + e.damage >= e.target.stat("hp") {
        element::apply(me, e.target, this.element, this.amount);
    }
}
