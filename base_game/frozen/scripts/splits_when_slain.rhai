// Creature trait: spawns `count` of the actor `into` when the creature dies.

import "frozen/scripts/footing" as footing;

fn on_death(me) {
    if footing::is_on(me, this.unless_on) {
        say(text("{name} melts away whole.", #{ name: me }), "good");
        return;
    }
    say(text("{name} falls apart, and the parts move!", #{ name: me }), "warning");
    for _part in 0..this.count {
        let part = spawn(this.into, me);
        if part != () && this.effect != () {
            part.add_effect(this.effect);
        }
    }
}
