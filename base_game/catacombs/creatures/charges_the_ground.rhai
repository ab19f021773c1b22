// Creature trait: when its target stands on ground with the tag `tag`, marks that ground with the warning `effect`,
// as far as it runs unbroken for `through` steps.

import "catacombs/creatures/late_marks" as late;

fn act(me) {
    let foe = me.target() ?? return false;
    foe.ground_has_tag(this.tag) && late::can_begin(me, "ground_charged", foe, this.range, this.cooldown)
        && late::begin(me, "ground_charged")
}

fn on_round_end(me) {
    let foe = late::take_target(me, "ground_charged") ?? return;
    if late::put(me, this.effect, foe, stretch(foe.pos, this.tag, this.through)) {
        me.show_pose("attack");
        say(text(this.message, #{ caster: me }), "warning");
    }
}

// Returns the cells with the tag that are joined to `start` within `steps`.
fn stretch(start, tag, steps) {
    let cells = [start];
    let edge = [start];
    for _step in 0..steps {
        let next = [];
        for from in edge {
            for cell in from.neighbours() {
                if cell.ground_has_tag(tag) && cell !in cells {
                    cells.push(cell);
                    next.push(cell);
                }
            }
        }
        edge = next;
    }
    cells
}
