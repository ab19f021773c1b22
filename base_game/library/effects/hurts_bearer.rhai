// Effect trait: deals `damage` to the bearer at the end of each round.

fn on_round_end(me) {
    me.damage(this.damage);
}
