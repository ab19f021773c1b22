// Behaviour of `necromancer`: casts the spells that are the traits of his current phase, or else attacks or chases.
// Each phase draws him back to where he first stood.

fn act(me) {
    let foe = me.target() ?? return;
    if me.recall("must_blink", false) {
        me.remember("must_blink", ());
        blink(me, me.recall("seat", me.pos));
    }
    if !me.use_traits() && !me.attack(foe) {
        me.step_toward(foe);
    }
}

fn on_wake(me) {
    me.remember("seat", me.pos);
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

// He stays if the seat is out of sight, so that he never passes a wall.
fn blink(me, seat) {
    let start = me.pos;
    if seat != start && me.sees(seat) && me.teleport(seat) {
        show_flight("soul_wisp", start, seat);
        sound("blink");
    }
}
