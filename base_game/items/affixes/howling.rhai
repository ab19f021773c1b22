// Affix: an attack wakes the foes within `steps`, even through walls.

import "items/affixes/din" as din;

fn on_attack(me) {
    din::make(me, this.steps);
}
