// Module: gives a lesson as a hint, once for each profile, and never two close together.

import "library/hints" as hints;

fn words(topic) {
    switch topic {
        "chasm" => "Whatever is pushed into a chasm stays there. That goes for you too, so mind the edge.",
        "tinder" => "Tall grass and oil burn fast. Tip a fire bowl or throw a flask while only they stand in it.",
        "water" => "Water puts out fire, and carries lightning to everyone who stands in it.",
        "keg" => "Walk into a keg to light its fuse, then get off the marks. The blast is for whoever follows you.",
        "elite" => "A glowing outline marks an elite. Examine it to learn its trick. It carries treasure.",
        "alight" => "You are alight! Water puts it out. Keep off grass, oil and rope bridges, or they catch too.",
        "doorway" => "A doorway is no shelter from a marked attack. Step off the red marks, even if you give ground.",
        "rune" => "Your rune works while you wear the gear that holds it. You can move runes at each portal.",
        "runes_off" => "Runes do nothing in gear that is off. At the next portal they move to what you wear.",
        "shutter" => "Shutter your lantern [O] to save oil and catch enemies unawares. Dread rises while it is shut.",
    }
}

fn is_taught(topic) {
    `lesson_${topic}` in profile().recall("hints_shown", [])
}

fn is_pausing() {
    timer_state("lesson_gap") == "running"
}

// For a lesson that only helps at this moment. If it is too soon after another, it waits for its next occasion.
fn teach_now(topic) {
    if !is_pausing() && !is_taught(topic) {
        hints::once(`lesson_${topic}`, words(topic));
        start_timer("lesson_gap");
    }
}

// For a lesson that still helps a little later. If it is too soon after another, it is given when the gap is over.
fn teach_soon(topic) {
    teach_now(topic);
    let waiting = run().recall("lessons_waiting", []);
    if !is_taught(topic) && topic !in waiting {
        run().remember("lessons_waiting", waiting + [topic]);
    }
}

fn teach_waiting() {
    let waiting = run().recall("lessons_waiting", []);
    run().remember("lessons_waiting", ());
    for topic in waiting {
        teach_soon(topic);
    }
}
