// Gear trait, for use with `reach`: an attack from exactly `cells` away does `element` to its target.

import "items/element" as element;

fn on_attack(me, e) {
    if e.distance == this.cells {
        element::apply(me, e.target, this.element, this.amount);
    }
}
