// Script of the ability `elite_haymaker`: marks a line of three over the target, if the target can step clear of it.

import "library/creatures/announces" as announces;
import "library/marks" as marks;

fn refusal(me, target) {
    if marks::are_pending(me) || fair_lines(me, target).is_empty() { "There is no room to swing." }
}

fn activate(me, target) {
    me.cover(this.effect, marks::sparing_a_cornered_hero(pick(fair_lines(me, target))));
    say("Step aside!", "warning");
}

// The shove may end in a chasm, so the way out must be one that no other enemy can take first.
fn fair_lines(me, target) {
    let lines = [];
    for cells in announces::placements(target, "line", 1) {
        if marks::leaves_a_way_out(me, target, cells) {
            lines.push(cells);
        }
    }
    lines
}
