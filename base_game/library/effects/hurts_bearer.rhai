fn on_round_end(me) {
    me.damage(this.damage);
}
