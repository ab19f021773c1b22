fn refusal(me) {
    if me.equipped("weapon") == () { "You have no weapon to hone." }
}

fn activate(me) {
    let weapon = me.equipped("weapon").upgrade(1);
    say(text("The words bite into the edge: {weapon}.", #{ weapon: weapon }), "good");
}
