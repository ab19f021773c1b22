// Gear trait: the bearer's shoves go `cells` further, and deal `damage` to a target that is stopped short.

fn rule_shove_cells(me, cells) {
    cells + this.cells
}

fn on_shoved(me, e) {
    if e.was_stopped && e.target.alive {
        e.target.damage(this.damage, me);
    }
}
