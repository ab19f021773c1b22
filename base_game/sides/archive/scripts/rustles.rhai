// Trait for a terrain: a walker's step on it makes a noise, unless the walker has the effect `unless`.

import "sides/archive/scripts/noise" as noise;

fn stepped_on(me, actor) {
    if !actor.moves_by("fly") && !actor.has_effect(this.unless) {
        if actor.is_hero {
            show_words("Rustle", actor, "muted");
        }
        noise::make(actor, me, this.carries);
    }
}
