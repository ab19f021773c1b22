// Creature trait: pays `cost` mana to mark the doorway or corridor that the target stands in with the warning `mark`.
// The gas harms nobody in the round in which it lands, so the marks stop short enough to be left in two steps.

import "caves/scripts/passages" as passages;
import "caves/scripts/throws" as throws;
import "library/mana" as mana;
import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    if !mana::can_pay(me, this.cost) || !throws::can_reach(me, foe, this) || !passages::is_narrow(foe) {
        return false;
    }
    let way_out = way_out(me, foe) ?? return false;
    throws::launch(me, foe, this.mark, passage_around(foe, this.length, way_out), this);
    say(text("{name} belches into the passage!", #{ name: me }), "warning");
    sound("gas_leak");
    true
}

// Returns a safe cell that the target can reach in two steps, or `()`.
fn way_out(me, foe) {
    for step in marks::steps_clear_of(foe, []) {
        for cell in step.neighbours() {
            let is_open = cell.is_free() && !cell.is_hazard();
            if is_open && !marks::is_contested(step, me, foe) && !marks::is_contested(cell, me, foe) {
                return cell;
            }
        }
    }
}

// Returns the narrow cells within `length` steps of the target, on this side of `way_out`.
fn passage_around(foe, length, way_out) {
    let cells = [foe.pos];
    for _step in 0..length {
        let so_far = cells;
        for cell in so_far {
            for next in cell.neighbours() {
                if next != way_out && next !in cells && passages::is_narrow(next) {
                    cells.push(next);
                }
            }
        }
    }
    cells
}
