// Effect trait: deals `damage` to the bearer at the end of each round, for each point of its strength.

fn on_round_end(me) {
    me.damage(this.damage * this_strength());
}
