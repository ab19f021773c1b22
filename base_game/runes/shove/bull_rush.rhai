// Script of the ability `bull_rush`: runs down a clear row or column, strikes the target and shoves it.

import "runes/shove/force" as force;

fn refusal(me, target) {
    let run = run_up(me, target);
    if run == () {
        "You need a clear, straight run."
    } else if !run.is_empty() && !me.rule("may_move", true, #{ to: run[0] }) {
        "You cannot move."
    }
}

fn touches(me, target) {
    if refusal(me, target) == () { run_up(me, target) + target.cells } else { [] }
}

fn activate(me, target) {
    for cell in run_up(me, target) {
        // Ice may have carried the runner on.
        if me.distance(target) > cell.distance(target) {
            show_burst("dust_puff", [me.pos]);
            me.step_to(cell);
        }
    }
    if me.distance(target) == 1 {
        me.show_pose("attack");
        me.hit(target, "attack", 0);
        force::heave(me, target, this.cells);
    }
}

// Returns the cells between the two, or `()` if they are not in line or something is in the way.
fn run_up(me, target) {
    let steps = me.distance(target);
    for end in target.cells {
        if (end.x == me.pos.x || end.y == me.pos.y) && me.distance(end) == steps {
            let run = me.ray(end, steps).extract(0, steps - 1);
            return if run.len() == steps - 1 && run.all(|cell| cell.is_free()) { run } else { () };
        }
    }
}
