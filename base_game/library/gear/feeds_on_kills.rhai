// Gear trait: refills `pool` by `amount` each time the bearer has made `every` kills.

fn on_kill(me, e) {
    if e.victim == me || !me.alive {
        return;
    }
    let memory_key = `kills_for_${this.pool}`;
    let kills = me.recall(memory_key, 0) + 1;
    if kills >= this.every {
        me.restore(this.pool, this.amount);
        kills = 0;
    }
    me.remember(memory_key, kills);
}
