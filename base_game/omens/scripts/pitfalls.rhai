// Script of the omen `pitfalls`: a melee attack shoves its target into the `terrain`, if that is just behind it.

import "library/elements/shove" as shove;
import "library/gear/blows" as blows;
import "omens/scripts/foes" as foes;

fn on_attack(me, e) {
    if !foes::is_plain_melee(me, e) || e.target.moves_by("fly") || e.target.cells.len() > 1 {
        return;
    }
    let behind = blows::behind(me, e.target);
    if behind.terrain_at() == this.terrain && actor_at(behind) == () {
        shove::back(me, e.target, me, 1);
    }
}
