// Effect trait: heals the bearer by `amount` at the end of each round, for each point of its strength.

fn on_round_end(me) {
    me.heal(this.amount * this_strength());
}
