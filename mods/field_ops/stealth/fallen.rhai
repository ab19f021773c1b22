// What is left of a beaten enemy, and what happens when a comrade comes across it.

import "field/tally" as tally;
import "stealth/alarm" as alarm;
import "stealth/senses" as senses;

// Undergrowth, or any other prop, swallows whoever falls in it.
fn leave_remains(enemy, remains) {
    if enemy.has_tag("keyholder") && !level().recall("card_dropped", false) {
        level().remember("card_dropped", true);
        place_item("keycard", enemy.pos, 1);
        say("A keycard drops to the ground.", "accent");
    }
    if enemy.has_tag("machine") || prop_at(enemy.pos) != () { return; }
    let prop = place_prop(remains, enemy.pos);
    prop.remember("who", enemy.id);
    prop.remember("beat", enemy.recall("beat", ()));
    level().remember("fallen", level().recall("fallen", []) + [enemy.pos]);
}

fn knock_out(enemy) {
    if enemy.has_tag("machine") {
        say(text("{who} goes dark.", #{ who: enemy }), "good");
    } else {
        tally::add("knockouts");
        say(text("{who} is out cold.", #{ who: enemy }), "good");
        show_burst("icon_sleep", [enemy.pos]);
    }
    if enemy.has_tag("quarry") {
        level().remember("captured", true);
        hero().emit("deed", #{ name: "shrike" });
    } else {
        leave_remains(enemy, "sleeper");
    }
    enemy.remove();
}

fn record_death(enemy) {
    leave_remains(enemy, "body");
    if enemy.has_tag("machine") { return; }
    tally::add("kills");
    hero().emit("bloodshed", #{});
    if enemy.has_tag("quarry") { hero().emit("deed", #{ name: "shrike" }); }
}

fn hide(prop) {
    let rest = [];
    for cell in level().recall("fallen", []) {
        if cell != prop.pos { rest.push(cell); }
    }
    level().remember("fallen", rest);
    prop.remove();
}

// Returns whether that took the guard's turn. A sleeper is shaken awake; a body raises the alarm.
fn attend_to(guard) {
    for cell in level().recall("fallen", []) {
        let prop = prop_at(cell);
        if prop == () || guard.distance(cell) > 5 { continue; }
        if guard.distance(cell) > 1 {
            if guard.alertness == "unaware" && senses::watches(guard, cell) { alert(guard, cell); }
            continue;
        }
        let who = prop.recall("who", ());
        let beat = prop.recall("beat", ());
        let is_asleep = prop.has_tag("asleep");
        hide(prop);
        if is_asleep { rouse(who, beat, cell); } else {
            say("They have found a body.", "warning");
            alarm::raise_at(cell);
        }
        return true;
    }
    false
}

fn rouse(who, beat, cell) {
    let woken = spawn(who, cell);
    if woken == () { return; }
    woken.remember("beat", beat);
    alert(woken, cell);
    say(text("{who} has been shaken awake.", #{ who: woken }), "warning");
}
