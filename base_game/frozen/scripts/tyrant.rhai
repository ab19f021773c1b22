// Behaviour of `rime_tyrant`: uses the traits of his current phase, or else attacks or chases the hero.
// He teleports away when a new phase begins, so that the whole fight does not happen on one spot.

import "frozen/scripts/footing" as footing;

fn on_phase(me) {
    me.remember("retreats", me.pool("hp") < me.stat("hp")); // not for the phase that he spawns in
}

fn act(me) {
    if !hero().rule("noticed", true) {
        return;
    }
    if me.recall("retreats", false) {
        me.remember("retreats", false);
        teleport_away(me, this.retreat);
    }
    if !me.use_traits() && !me.attack(hero()) && !is_hero_dodging(me) {
        me.step_toward(hero());
    }
}

fn teleport_away(me, steps) {
    let cell = footing::far_cell(me, hero(), steps);
    if cell != () {
        show_burst("frozen_dark_burst", [me.pos, cell]);
        me.teleport(cell);
    }
}

// Returns whether the hero stands on cells that the Tyrant marked. He does not walk then, because he might take the
// hero's only safe cell.
fn is_hero_dodging(me) {
    for area in areas() {
        if area.source == me && hero().pos in area.cells {
            return true;
        }
    }
    false
}
