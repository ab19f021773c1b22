// Gear trait: a step attacks every foe beside the cell where the bearer lands.

fn on_step(me, e) {
    // Once a round, since an attack can get the bearer shoved, which is a step too.
    if me.recall("struck_in_stride", -1) == turn() {
        return;
    }
    for other in actors_in(me.neighbours()) {
        if me.hates(other) && me.attack(other) {
            me.remember("struck_in_stride", turn());
        }
    }
}
