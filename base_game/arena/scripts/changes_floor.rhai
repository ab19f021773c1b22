// Trait for a phase: lays `ground` when the phase begins, and clears it when the creature dies.

import "arena/scripts/floor" as floor;

fn on_phase(me, e) {
    floor::spread(this.ground, this.centre);
}

fn on_death(me) {
    floor::sweep();
}
