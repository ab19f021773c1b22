// He slips away as each new phase begins, and stands still while a spell of his is in the air.
// The spells themselves are the traits of his phases.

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
    if me.pool("hp") < me.stat("hp") {
        me.remember("must_blink", true);
    }
}

fn on_death(me) {
    for other in enemies() {
        if other.has_tag(this.servant_tag) {
            show_burst("soul_wisp", [other.pos]);
            other.remove();
        }
    }
}

// To the furthest cell that the hero can see, and can walk to in `steps`.
fn blink(me, steps) {
    let best = me.pos;
    for cell in hero().square(steps) {
        let gap = cell.distance(hero());
        if gap > best.distance(hero()) && gap <= steps && cell.is_free() && !cell.is_hazard() && hero().sees(cell) {
            let walk = path(hero(), cell);
            if walk != () && walk.len() <= steps {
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
