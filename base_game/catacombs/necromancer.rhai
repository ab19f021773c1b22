// Behaviour of `necromancer`: casts the spells that are the traits of his current phase, or else attacks or chases.
// He teleports away when a new phase begins, and waits while cells that he marked are still on the floor.

import "library/marks" as marks;

fn act(me) {
    if !hero().rule("noticed", true) || marks::are_pending(me) {
        return;
    }
    if me.recall("must_blink", false) {
        me.remember("must_blink", ());
        blink(me, this.blink_steps);
    }
    if !me.use_traits() && !me.attack(hero()) {
        me.step_toward(hero());
    }
}

fn on_phase(me) {
    // At full health, this is the phase that he spawns in, which needs no teleport.
    if me.pool("hp") < me.stat("hp") {
        me.remember("must_blink", true);
    }
}

// His servants vanish when he dies.
fn on_death(me) {
    for other in enemies() {
        if other.has_tag(this.servant_tag) {
            show_burst("soul_wisp", [other.pos]);
            other.remove();
        }
    }
}

// Teleports to the safe cell furthest from the hero that the hero can see, and can walk to in `steps` steps.
fn blink(me, steps) {
    let best = me.pos;
    for cell in hero().square(steps) {
        let distance = cell.distance(hero());
        let is_further = distance > best.distance(hero());
        if is_further && distance <= steps && cell.is_free() && !cell.is_hazard() && hero().sees(cell) {
            let route = path(hero(), cell);
            if route != () && route.len() <= steps {
                best = cell;
            }
        }
    }
    if best != me.pos {
        show_flight("soul_wisp", me, best);
        sound("blink");
        me.teleport(best);
    }
}
