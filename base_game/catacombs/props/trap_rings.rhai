import "library/props/traps" as traps;
import "library/marks" as marks;

fn stepped_on(me, actor) {
    if !traps::springs_for(actor) {
        return;
    }
    let ring = [];
    let square = me.square(this.radius);
    // When an enemy springs it, a hero who cannot step clear is spared.
    let is_cornered = marks::steps_clear_of(square).is_empty();
    for cell in square {
        if cell != me.pos && !(is_cornered && cell == hero().pos) {
            ring.push(cell);
        }
    }
    cover(this.effect, ring);
}
