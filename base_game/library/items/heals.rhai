// Item trait: restores `amount` health. The item is refused at full health.

fn refusal(me) {
    if me.pool("hp") >= me.stat("hp") { "Your health is full." }
}

fn activate(me) {
    me.heal(this.amount);
}
