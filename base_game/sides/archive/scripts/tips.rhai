// Trait for a terrain that bars the way: breaks when walked into, and spills on the cells behind it.

import "sides/archive/scripts/litter" as litter;
import "sides/archive/scripts/noise" as noise;

fn interact(me, actor) {
    let cells = me.ray(me.offset(me.x - actor.pos.x, me.y - actor.pos.y), this.length);
    for cell in cells {
        if this.field != () {
            add_field(cell, this.field, this.amount);
        }
        if this.terrain != () {
            litter::lay(cell, this.terrain);
        }
    }
    if this.effect != () {
        for victim in actors_in(cells) {
            victim.add_effect(this.effect);
        }
    }
    strike_ground([me], "crash");
    noise::make(actor, me, this.carries);
}
