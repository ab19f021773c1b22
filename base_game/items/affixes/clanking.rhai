// Affix: a step wakes the foes within `steps`, even through walls.

import "items/affixes/din" as din;

fn on_step(me) {
    din::make(me, this.steps);
}
