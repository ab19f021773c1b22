// Item trait: restores `amount` mana to the user, or to the ally that is aimed at. It is refused at full mana.

fn refusal(me) {
    let patient = recipient();
    if patient.pool("mana") >= patient.stat("mana") {
        if patient == me { "Your mana is full." } else { "That one needs nothing." }
    }
}

fn activate(me) {
    recipient().restore("mana", this.amount);
}
