// Creature trait: melts the ice and snow that it steps on. They, water and cold put `effect` on it.

import "frozen/scripts/footing" as footing;

fn on_step(me) {
    if footing::is_on(me, this.melts) {
        strike_ground(me.cells, "flame");
        quench(me, this.effect);
    } else if me.ground_has_tag("wet") {
        quench(me, this.effect);
    }
}

// The ground may also change under a creature that stands still.
fn on_round_end(me) {
    if me.awake && (me.ground_has_tag("wet") || me.field("frost") > 0) {
        quench(me, this.effect);
    }
}

fn on_effect_start(me, e) {
    if e.effect in this.quenched_by {
        quench(me, this.effect);
    }
}

fn quench(me, effect) {
    if !me.has_effect(effect) && hero().sees(me) {
        say(text("{name} hisses and cracks!", #{ name: me }), "good");
    }
    me.add_effect(effect);
}
