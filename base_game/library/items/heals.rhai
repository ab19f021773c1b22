// Item trait: restores `amount` health to the user, or to the ally that is aimed at. It is refused at full health.

fn refusal(me) {
    let patient = recipient();
    if patient.pool("hp") >= patient.stat("hp") {
        if patient == me { "Your health is full." } else { "That one needs nothing." }
    }
}

fn activate(me) {
    recipient().heal(me.rule("item_healing", this.amount));
}
