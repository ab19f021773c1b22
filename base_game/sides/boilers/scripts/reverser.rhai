// Script of the prop `boiler_reverser`: walking into it reverses every belt.

import "sides/boilers/scripts/belts" as belts;

fn interact(me, actor) {
    belts::reverse_all();
}
