// Item trait: adds `amount` of `field` to every cell of the item's `shape`.

fn activate(me) {
    for cell in aimed_cells() {
        add_field(cell, this.field, this.amount);
    }
}
