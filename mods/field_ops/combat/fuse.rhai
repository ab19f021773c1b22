// The effect that demolition.rhai starts around a tank or a mast.

import "combat/blast" as blast;

fn expire(me) {
    // The guards come to a cell beside the wreck, since they cannot stand on it.
    let cells = me.cells;
    blast::explode(cells, nearest_free(cells[cells.len() / 2]) ?? cells[0]);
}
