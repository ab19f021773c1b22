// So that a slip of the hand never wastes more than half a flask, unless it is the flare that is wanted.
fn refusal(me) {
    let oil = me.rule("oil", -1);
    let is_wasted = oil > 100 - this.percent / 2 && !me.rule("wants_a_flare", false);
    if oil < 0 || is_wasted { "Your lantern needs no oil yet." }
}

fn activate(me) {
    me.emit("refuel", #{ percent: this.percent });
}
