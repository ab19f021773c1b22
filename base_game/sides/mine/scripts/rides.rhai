// Creature trait: marks a run along the rails, through its target if it can, or else to the stop nearest to it.

import "base:library/marks" as marks;
import "sides/mine/scripts/carts" as carts;
import "sides/mine/scripts/track" as track;

fn act(me) {
    let foe = me.target() ?? return false;
    if carts::is_announced(me) {
        return true;
    }
    if !track::is_rail(me) || !me.is_ready("rides", this.cooldown) {
        return false;
    }
    let runs = track::runs(me, this.length);
    let cells = ramming(me, foe, runs);
    if cells == () && me.is_ready("rides", this.timetable) {
        cells = nearest_stop(foe, runs, this.shortest);
    }
    if cells == () || !carts::announce(me, this.mark, me, cells) {
        return false;
    }
    me.start_cooldown("rides");
    say(text("{name} gets up steam!", #{ name: me }), "warning");
    true
}

// The run ends just past the target, so that the engine stays within reach.
fn ramming(me, foe, runs) {
    for run in runs {
        let index = run.index_of(foe.pos);
        if index >= 0 && marks::leaves_a_way_out(me, foe, run) {
            return run.extract(0, index + 3);
        }
    }
}

fn nearest_stop(foe, runs, shortest) {
    let best = ();
    for run in runs {
        for index in 0..run.len() {
            if run[index] == foe.pos {
                break;
            }
            if index + 1 >= shortest && (best == () || run[index].distance(foe) < best[-1].distance(foe)) {
                best = run.extract(0, index + 1);
            }
        }
    }
    best
}
