// Trait for a solid prop: walking into it strikes its own cell, which sets off the reactions to `kind`.

fn interact(me) {
    strike_ground([me], this.kind);
}
