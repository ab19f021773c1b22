// Script of `midwinter_rune`: a step chills the foes that it leaves behind, and freezes the shallows under them.

import "runes/elemental/bearer" as bearer;
import "runes/frost/bite" as bite;

fn on_step(me, e) {
    for foe in bearer::foes_near(me, e.from, 1) {
        if me.distance(foe) > 1 && !bearer::is_spare(me, "midwinter_rune") {
            bite::nip(me, foe, this.doses);
            freeze_shallows(foe);
        }
    }
}

// Only the one cell: the field `frost` would run through the whole pool, and set the bearer sliding.
fn freeze_shallows(foe) {
    if foe.cells.len() == 1 && foe.pos.terrain_at() == "base:shallow_water" && foe.pos.prop_at() == () {
        set_terrain_at(foe.pos, "ice");
    }
}
