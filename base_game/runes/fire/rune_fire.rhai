// Script of the effect `rune_fire`: its maker's foes catch fire on those of its cells that still burn.

import "runes/fire/kindle" as kindle;

fn on_round_end(area) {
    let maker = area.source ?? return;
    for victim in actors_in(area.cells.filter(|cell| cell.field("fire") > 0)) {
        if maker.hates(victim) {
            kindle::foe(maker, victim);
        }
    }
}
