// Module for attacks along a row or column (a lane), which are marked on one turn and made on the next.

import "library/marks" as marks;

// Marks the lane from `me` through the target, if it is clear and can be dodged. Returns whether it did.
fn mark(me, effect, range, cooldown) {
    let foe = me.target() ?? return false;
    // The round of the attack itself does not count toward the cooldown.
    if !me.is_ready("lane", cooldown + 1) || me.distance(foe) < 2 || !is_in_line(me, foe, range) || !me.sees(foe) {
        return false;
    }
    let cells = [];
    for cell in me.ray(foe, range) {
        if !cell.is_free() && cell !in foe.cells {
            break;
        }
        cells.push(cell);
    }
    if foe !in actors_in(cells) || !marks::leaves_a_way_out(me, foe, cells) {
        return false;
    }
    announce(me, effect, cells);
    true
}

// Marks any cells, for `due_cells` to return on the next turn. A creature has one such attack, and one cooldown for it.
fn announce(me, effect, cells) {
    me.cover(effect, cells);
    me.remember("lane", #{ cells: cells, from: me.pos, due: turn() + 1 });
    me.start_cooldown("lane");
}

fn is_in_line(me, foe, range) {
    foe in actors_in(me.ray(foe, range))
}

// Returns the cells that `me` marked last turn, or `[]`. Being moved or losing this turn cancels the attack.
fn due_cells(me) {
    let lane = me.recall("lane", ());
    if lane != () && lane.due == turn() && lane.from == me.pos { lane.cells } else { [] }
}
