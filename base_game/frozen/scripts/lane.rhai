// Module for attacks along a row or column (a lane), which are marked on one turn and made on the next.
// The traits `charges_in_line` and `hooks_in_line` use it.

import "library/marks" as marks;

// Marks the lane from `me` through the hero, if it is clear and can be dodged. Returns whether it did.
fn mark(me, effect, range, cooldown) {
    if turn() < me.recall("next_lane", 0) || me.distance(hero()) < 2 || !me.sees(hero()) {
        return false;
    }
    let cells = [];
    for cell in me.ray(hero(), range) {
        if !cell.is_free() && cell != hero().pos {
            break;
        }
        cells.push(cell);
    }
    if hero().pos !in cells || !marks::leaves_a_way_out(me, cells) {
        return false;
    }
    me.cover(effect, cells);
    me.remember("lane", #{ cells: cells, from: me.pos, due: turn() + 1 });
    me.remember("next_lane", turn() + 2 + cooldown);
    true
}

// Returns the cells that `me` marked last turn, or `[]`. Being moved or losing this turn cancels the attack.
fn due_cells(me) {
    let lane = me.recall("lane", ());
    if lane != () && lane.due == turn() && lane.from == me.pos { lane.cells } else { [] }
}
