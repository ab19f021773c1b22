// Gear trait: refills `pool` by `amount` when the hero enters a new room.

fn on_explore(me) {
    me.restore(this.pool, this.amount);
}
