// Gear trait: pushes an adjacent actor that attacks the bearer back by `cells`.

import "library/elements/shove" as shove;

fn on_attacked(me, e) {
    if e.distance == 1 {
        shove::back(me, e.attacker, me, this.cells);
    }
}
