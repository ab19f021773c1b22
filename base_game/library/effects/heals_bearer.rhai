// Effect trait: heals the bearer by `amount` at the end of each round.

fn on_round_end(me) {
    me.heal(this.amount);
}
