// The Rime Tyrant opens each new phase by stepping through the dark, so that no phase is fought from one spot.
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
        step_through_dark(me, this.retreat);
    }
    if !me.use_traits() && !me.attack(hero()) && !is_hero_dodging(me) {
        me.step_toward(hero());
    }
}

fn step_through_dark(me, steps) {
    let cell = footing::far_cell(me, hero(), steps);
    if cell != () {
        show_burst("frozen_dark_burst", [me.pos, cell]);
        me.teleport(cell);
    }
}

// While the hero stands on his marks he keeps still, or he might take the one safe cell himself.
fn is_hero_dodging(me) {
    for area in areas() {
        if area.source == me && hero().pos in area.cells {
            return true;
        }
    }
    false
}
