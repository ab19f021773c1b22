// Gear trait: every Nth attack does `element` to its target, where N is `every`.

import "items/element" as element;
import "library/gear/blows" as blows;

fn on_attack(me, e) {
    if this.every == 1 || blows::tally(me, `blows_to_${this.element}_${this.every}`, this.every) {
        element::apply(me, e.target, this.element, this.amount);
    }
}
