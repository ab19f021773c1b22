// Creature trait: marks the row or column through its target with the warning `effect`, and flies to its far end as
// the effect lands.

import "base:catacombs/creatures/late_marks" as late;
import "base:library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    late::can_begin(me, "swooped", foe, this.range, this.cooldown) && !lane(me, foe, this.beyond).is_empty()
        && late::begin(me, "swooped")
}

fn on_round_end(me) {
    let flight = me.recall("flight", ());
    if flight != () {
        me.remember("flight", ());
        if me.rule("may_act", true) && me.pos == flight.from {
            fly(me, flight.cells);
        }
    }
    let foe = late::take_target(me, "swooped") ?? return;
    let cells = lane(me, foe, this.beyond);
    if !cells.is_empty() {
        me.cover(this.effect, marks::sparing_a_cornered_hero(cells));
        me.remember("flight", #{ from: me.pos, cells: cells });
        say(text("{name} spreads its pages!", #{ name: me }), "warning");
    }
}

// Returns the open cells from `me` to `beyond` the foe, or `[]` if the foe is not on them or could not step clear.
fn lane(me, foe, beyond) {
    let cells = [];
    for cell in me.ray(foe, me.distance(foe) + beyond) {
        if !cell.is_free() && actor_at(cell) == () {
            break;
        }
        cells.push(cell);
    }
    if foe in actors_in(cells) && !marks::steps_clear_of(foe, cells).is_empty() { cells } else { [] }
}

// It passes over nobody, so whoever stands in the lane stops it.
fn fly(me, cells) {
    for cell in cells {
        if !me.step_to(cell) {
            return;
        }
    }
}
