// Trait for an effect on cells: when the effect ends, freezes everyone there except its maker.

import "frozen/scripts/frost" as frost;

fn expire(area) {
    for victim in actors_in(area.cells) {
        // Do not freeze an actor that also stands in a second area, because it could not then step out of that one.
        if victim != area.source && count_areas_at(victim) <= 1 {
            frost::freeze(victim, 1); // 1 is enough: effects have already counted down this round
        }
    }
}

fn count_areas_at(victim) {
    let count = 0;
    for area in areas() {
        if victim.pos in area.cells {
            count += 1;
        }
    }
    count
}
