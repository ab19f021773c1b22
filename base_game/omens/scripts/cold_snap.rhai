// Script of the omen `cold_snap`: a melee attack chills a target that stands on ground with the tag `ground`.

import "library/elements/cold" as cold;
import "omens/scripts/foes" as foes;

fn on_attack(me, e) {
    if foes::is_plain_melee(me, e) && e.target.ground_has_tag(this.ground) && !e.target.moves_by("fly") {
        cold::chill(me, e.target, this.doses);
    }
}
