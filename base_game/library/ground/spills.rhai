// Trait for a solid prop: tips over, and spills `field` on the cells behind it.

fn interact(me, actor) {
    let behind = me.offset(me.pos.x - actor.pos.x, me.pos.y - actor.pos.y);
    place_prop(this.leaves, me);
    for cell in me.ray(behind, this.length) {
        add_field(cell, this.field, this.amount);
    }
}
