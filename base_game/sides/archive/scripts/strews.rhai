// Trait for a warning effect on cells: when it ends, lays `terrain` there and puts `effect` on all but its maker.

import "sides/archive/scripts/litter" as litter;

fn expire(area) {
    for cell in area.cells {
        litter::lay(cell, this.terrain);
    }
    if this.effect == () {
        return;
    }
    for victim in actors_in(area.cells) {
        if victim != area.source {
            victim.add_effect(this.effect);
        }
    }
}
