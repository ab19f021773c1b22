// Item trait: raises `on_refuel`, on which the system `lantern` fills the lantern by `percent`.

// Refuses if over half of the oil would be wasted, which guards against a wrong key press. The waste is allowed when a
// flare would blind the Stalker. The rule `oil` is -1 while the system `lantern` is off.
fn refusal(me) {
    let oil = me.rule("oil", -1);
    let is_wasted = oil > 100 - this.percent / 2 && !me.rule("wants_a_flare", false);
    if oil < 0 || is_wasted { "Your lantern needs no oil yet." }
}

fn activate(me) {
    me.emit("refuel", #{ percent: this.percent });
}
