// Gear trait: using `item` shoves the foes beside the bearer by `cells`.

import "items/element" as element;

fn on_use(me, e) {
    if e.item == this.item {
        for foe in element::foes_near(me, me, 1) {
            element::apply(me, foe, "shove", this.cells);
        }
    }
}
