// Trait for a warning effect on cells: when the effect ends, its maker shoves everyone else there back by `cells`.
// It misses whenever `lands_heavily` does.

import "library/elements/shove" as shove;

fn expire(area) {
    let maker = area.source ?? return;
    if !maker.rule("may_act", true) || area.cells.nearest_first(maker)[0].distance(maker) > 1 {
        return;
    }
    for victim in actors_in(area.cells) {
        if victim != maker {
            shove::back(maker, victim, maker, this.cells);
        }
    }
}
