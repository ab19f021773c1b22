// Phase trait: as the phase begins, the belts reverse and the hammers start to fall every `beat` rounds.

import "sides/boilers/scripts/belts" as belts;

fn on_phase(me) {
    level().remember("hammer_beat", this.beat);
    sound("boiler_whistle");
    belts::reverse_all();
    // The hero chose this turn's action by the old arrows.
    belts::spare(hero());
}
