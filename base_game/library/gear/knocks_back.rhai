// Gear trait: an attack pushes its target back by `cells`.

import "library/elements/shove" as shove;

fn on_attack(me, e) {
    shove::back(me, e.target, me, this.cells);
}
