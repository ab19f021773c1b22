// Creature trait: its death leaves `field` on its cell and the four beside it.

fn on_death(me) {
    sound("base:gas_leak");
    for cell in [me.pos] + me.neighbours() {
        add_field(cell, this.field, this.amount);
    }
}
