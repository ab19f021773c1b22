// Script of a reaction: marks the cells under a timber's beams, `span` each way along its row and column.

import "sides/mine/scripts/fairness" as fairness;

fn react(cell) {
    let cells = [cell];
    for side in cell.neighbours() {
        cells += cell.ray(side, this.span);
    }
    fairness::cover_fairly(this.mark, cells);
}
