// So that a slip of the hand never wastes more than half a flask.
fn refusal(me) {
    let oil = me.rule("oil", -1);
    if oil < 0 || oil > 100 - this.percent / 2 { "Your lantern needs no oil yet." }
}

fn activate(me) {
    me.emit("refuel", #{ percent: this.percent });
}
