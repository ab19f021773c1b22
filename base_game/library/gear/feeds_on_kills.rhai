fn on_kill(me, e) {
    if e.victim == me || !me.alive {
        return;
    }
    let key = `kills_for_${this.pool}`;
    let kills = me.recall(key, 0) + 1;
    if kills >= this.every {
        me.restore(this.pool, this.amount);
        kills = 0;
    }
    me.remember(key, kills);
}
