// Creature trait: any fall, even into water, kills the creature.

import "library/hints" as hints;

fn rule_damage_taken(me, amount, e) {
    if e.kind == "fall" { max(amount, me.pool("hp")) } else { amount }
}

fn on_wake(me) {
    if me.hostile && me.distance(hero()) <= this.hint_within && !terrain_cells("thin_ice").is_empty() {
        hints::once("demons_sink", "Demons sink. Lure one onto thin ice, and melt or crack it.");
    }
}
