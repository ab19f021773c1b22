// Food and drink: each gives back `percent` of a `pool`.

fn refusal(me) {
    if me.pool(this.pool) == me.stat(this.pool) { "It would be wasted now. Save it for later." }
}

fn activate(me) {
    me.restore(this.pool, me.stat(this.pool) * this.percent / 100);
    show_animation("fx_heal", me);
    say("That is much better.", "good");
}
