fn on_round_end(me) {
    if turn() % this.every == 0 && me.target() == () {
        me.heal(1);
    }
}
