// Effect trait: the bearer's blows chill, it leaves `terrain` on bare floor and shallows, and it cannot be chilled.

import "library/elements/cold" as cold;

fn on_attack(me, e) {
    if e.damage > 0 {
        cold::chill(me, e.target, this.doses);
    }
}

fn on_step(me, e) {
    if e.from.terrain_at() == () || e.from.ground_has_tag("shallow") {
        set_terrain_at(e.from, this.terrain);
    }
}

fn rule_may_be_chilled(me, may) {
    false
}
