// Creature trait: an attack that hurts also chills its target.

import "library/elements/cold" as cold;

fn on_attack(me, e) {
    // A victim on marked cells is spared, since a freeze would take away its step to safety.
    if e.damage > 0 && !e.target.is_hazard() {
        cold::chill(me, e.target, this.doses);
    }
}
