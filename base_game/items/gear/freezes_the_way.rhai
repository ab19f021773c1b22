// Gear trait: a step adds `amount` of frost to the water, lava and cracked ice on and beside the bearer's cell.

fn on_step(me) {
    for cell in me.neighbours() + [me.pos] {
        if cell.ground_has_tag("wet") || cell.ground_has_tag("molten") || cell.ground_has_tag("cracked") {
            add_field(cell, "frost", this.amount);
        }
    }
}
