// Gear trait: using a magic item or a wand does `element` to the foes within `steps` of the bearer.

import "items/element" as element;

fn on_use(me, e) {
    if e.copy.has_tag("magic") || e.copy.has_tag("wand") {
        for foe in element::foes_near(me, me, this.steps) {
            element::apply(me, foe, this.element, this.amount);
        }
    }
}
