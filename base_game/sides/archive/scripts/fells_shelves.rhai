// Creature trait: marks the lane of a shelf that would fall on its target with the warning `effect`.

import "base:catacombs/creatures/late_marks" as late;
import "base:library/marks" as marks;
import "sides/archive/scripts/shelves" as shelves;

fn act(me) {
    let foe = me.target() ?? return false;
    late::can_begin(me, "shelf_felled", foe, this.range, this.cooldown) && best_push(me, foe, this.reach) != ()
        && late::begin(me, "shelf_felled")
}

fn on_round_end(me) {
    let foe = late::take_target(me, "shelf_felled") ?? return;
    let push = best_push(me, foe, this.reach) ?? return;
    me.cover(this.effect, push.cells).remember("push", #{ shelf: push.shelf, from: push.from });
    say(text(this.message, #{ caster: me }), "warning");
}

// Returns the shortest fall that reaches the foe, spares `me`, and can be dodged, or `()`.
fn best_push(me, foe, reach) {
    let best = ();
    for side in foe.neighbours() {
        for shelf in foe.ray(side, reach) {
            if !shelf.ground_has_tag("bookshelf") {
                continue;
            }
            let from = shelf.offset(sign(shelf.x - foe.pos.x), sign(shelf.y - foe.pos.y));
            let cells = shelves::lane(shelf, from, reach);
            let victims = actors_in(cells);
            let is_fair = !marks::steps_clear_of(foe, cells).is_empty()
                && marks::sparing_a_cornered_hero(cells) == cells;
            if is_fair && foe in victims && me !in victims && (best == () || cells.len() < best.cells.len()) {
                best = #{ shelf: shelf, from: from, cells: cells };
            }
        }
    }
    best
}
