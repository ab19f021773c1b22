fn on_explore(me) {
    me.restore(this.pool, this.amount);
}
