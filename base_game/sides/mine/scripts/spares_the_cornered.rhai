// Trait for a warning on cells: leaves out a hero whose way out has been closed since the cells were marked.

import "base:library/marks" as marks;
import "sides/mine/scripts/carts" as carts;

fn on_round_end(area) {
    // Its maker may have died earlier in this round's end, which ends the area.
    if area !in areas() {
        return;
    }
    if area.rounds_left() < 2 || hero().pos !in area.cells || !marks::steps_clear_of([]).is_empty() {
        return;
    }
    let mark = area.id;
    let maker = area.source;
    let run = area.recall("run", ());
    let cells = marks::sparing_a_cornered_hero(area.cells);
    remove(area);
    if run != () {
        carts::announce(maker, mark, run.start, run.cells);
    } else if !cells.is_empty() {
        if maker == () { cover(mark, cells); } else { maker.cover(mark, cells); }
    }
}
