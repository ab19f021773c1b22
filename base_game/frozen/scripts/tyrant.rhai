// Behaviour of `rime_tyrant`: uses the traits of his current phase, or else attacks or chases the target.
// He teleports away when a new phase begins, so that the whole fight does not happen on one spot.

import "frozen/scripts/footing" as footing;

fn on_phase(me) {
    me.remember("retreats", me.pool("hp") < me.stat("hp")); // not for the phase that he spawns in
}

fn act(me) {
    let foe = me.target() ?? return;
    if me.recall("retreats", false) {
        me.remember("retreats", false);
        teleport_away(me, foe, this.retreat);
    }
    if !me.use_traits() && !me.attack(foe) && !is_dodging(foe, me) {
        me.step_toward(foe);
    }
}

fn teleport_away(me, foe, steps) {
    let cell = footing::far_cell(me, foe, steps);
    if cell != () {
        show_burst("frozen_dark_burst", [me.pos, cell]);
        me.teleport(cell);
    }
}

// Returns whether the target stands on cells that the Tyrant marked. He does not walk then, because he might take the
// target's only safe cell.
fn is_dodging(foe, me) {
    for area in areas() {
        if area.source == me && foe.pos in area.cells {
            return true;
        }
    }
    false
}
