// Trap trait: covers the square around the trap with `effect`, except for the trap's own cell.

import "library/props/traps" as traps;
import "library/marks" as marks;

fn stepped_on(me, actor) {
    if !traps::springs_for(actor) {
        return;
    }
    let ring = [];
    let square = me.square(this.radius);
    // If an enemy sets off the trap and the hero cannot step clear, the hero's cell is left out too.
    let is_cornered = marks::steps_clear_of(square).is_empty();
    for cell in square {
        if cell != me.pos && !(is_cornered && cell == hero().pos) {
            ring.push(cell);
        }
    }
    cover(this.effect, ring);
}
