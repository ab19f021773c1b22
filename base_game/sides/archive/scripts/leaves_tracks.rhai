// Effect trait: lays `terrain` on each cell that the bearer leaves.

import "sides/archive/scripts/litter" as litter;

fn on_step(me, e) {
    litter::lay(e.from, this.terrain);
}
