fn on_round_end(me) {
    me.heal(this.amount);
}
