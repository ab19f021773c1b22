// Raising the alarm. It counts as one alert, however long it is kept up.

import "field/tally" as tally;
import "stealth/senses" as senses;

const ROUNDS = 12;
const EARSHOT = 16;
const MOST_RESPONDERS = 2;

fn turns_left() {
    level().recall("alarm", 0)
}

fn is_on() {
    turns_left() > 0
}

fn raise_at(cell) {
    if !is_on() {
        tally::add("alerts");
        say("ALARM! Break their line of sight and hide.", "bad");
        sound("spotted");
        hero().emit("alarm", #{});
        call_responders();
    }
    level().remember("alarm", ROUNDS);
    level().remember("alarm_at", cell);
    senses::make_noise(cell, EARSHOT);
}

// Each alarm after the first brings out two.
fn call_responders() {
    let barracks = level().recall("barracks", ());
    if barracks == () { return; }
    for number in 0..min(tally::of("alerts"), MOST_RESPONDERS) {
        spawn("responder", barracks);
    }
}
