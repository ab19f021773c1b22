// Gear trait: does `element` to an adjacent actor that attacks the bearer.

import "items/element" as element;

fn on_attacked(me, e) {
    if e.distance == 1 {
        element::apply(me, e.attacker, this.element, this.amount);
    }
}
