// Trait for an effect on cells: spills oil within `steps` of them when the effect ends.

import "caves/scripts/oil" as oil;

fn expire(area) {
    for cell in area.cells {
        oil::spill(cell, this.steps);
    }
}
