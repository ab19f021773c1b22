// Module: keeps the mine's marks, which set each other off, from closing the hero's last way out.

import "base:library/marks" as marks;

// Returns whether marking the cells would leave the hero in danger, without a step to safety.
fn corners_the_hero(cells) {
    let can_step_clear = !marks::steps_clear_of(cells).is_empty();
    !can_step_clear && (hero().pos in cells || hero().is_hazard() && !marks::steps_clear_of([]).is_empty())
}

// Covers the cells with the mark, except what a cornered hero needs: a cell to step to, or else the one to stay on.
fn cover_fairly(mark, cells) {
    let marked = cells;
    if corners_the_hero(cells) {
        let refuge = marks::steps_clear_of([]).get(0) ?? hero().pos;
        marked.remove(marked.index_of(refuge));
    }
    if !marked.is_empty() {
        cover(mark, marked);
    }
}
