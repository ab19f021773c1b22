// Behaviour of `necromancer`: casts the spells that are the traits of his current phase, or else attacks or chases.
// He teleports away when a new phase begins, and waits while cells that he marked are still on the floor.

import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return;
    if marks::are_pending(me) {
        return;
    }
    if me.recall("must_blink", false) {
        me.remember("must_blink", ());
        blink(me, foe, this.blink_steps);
    }
    if !me.use_traits() && !me.attack(foe) {
        me.step_toward(foe);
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

// Teleports to the safe cell furthest from the target that the target can see, and can walk to in `steps` steps.
fn blink(me, foe, steps) {
    let best = me.pos;
    for cell in foe.square(steps) {
        let distance = cell.distance(foe);
        let is_further = distance > best.distance(foe);
        if is_further && distance <= steps && cell.is_free() && !cell.is_hazard() && foe.sees(cell) {
            let route = path(foe, cell);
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
