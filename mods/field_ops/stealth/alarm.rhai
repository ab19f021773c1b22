// Raising the alarm. It counts as one alert, however long it is kept up.

import "stealth/senses" as senses;

const ROUNDS = 12;
const EARSHOT = 16;
const MOST_RESPONDERS = 2;

fn is_on() {
    level().recall("alarm", 0) > 0
}

fn raise_at(cell) {
    if !is_on() {
        level().remember("alerts", level().recall("alerts", 0) + 1);
        say("ALARM! Break their line of sight and hide.", "bad");
        sound("spotted");
        hero().emit("alarm", #{});
        call_responder();
    }
    level().remember("alarm", ROUNDS);
    level().remember("alarm_at", cell);
    senses::make_noise(cell, EARSHOT);
}

// Each alarm after the first brings out two.
fn call_responder() {
    let barracks = level().recall("barracks", ());
    if barracks == () { return; }
    for number in 0..min(level().recall("alerts", 0), MOST_RESPONDERS) {
        spawn("responder", barracks);
    }
}
