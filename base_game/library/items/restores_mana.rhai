// Item trait: restores `amount` mana. The item is refused at full mana.

fn refusal(me) {
    if me.pool("mana") >= me.stat("mana") { "Your mana is full." }
}

fn activate(me) {
    me.restore("mana", this.amount);
}
