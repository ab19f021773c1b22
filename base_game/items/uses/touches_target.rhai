// Item trait: does `element` to the target, after whatever the item's other traits do.

import "items/element" as element;

fn activate(me, target) {
    element::apply(me, target, this.element, this.amount);
}
