// Script of the prop `oath_stone` and of the prompt that it opens: the hero swears an oath, or takes it back.

import "oaths/oath" as oath;

fn interact(me) {
    let lines = oath::all();
    // There are none while the system is off.
    if lines.is_empty() {
        return;
    }
    if hero().rule("is_daily", false) {
        say("The daily descent takes no oaths.");
    } else if hero().recall("has_set_out", false) {
        say("You have set out. Your word stands.");
    } else {
        ask("oath_stone", #{ advice: advice(), stone: me.pos }, lines.map(|line| entry(line)));
    }
}

fn has_inherited() {
    run().recall("has_inherited", false)
}

fn advice() {
    if oath::unlocked() == 0 {
        "It hears only those who have won. Save the world first."
    } else if has_inherited() {
        "You took from the Guild Chest, so you cannot swear."
    } else {
        "Each oath includes all before it. Win under one to unlock the next."
    }
}

fn entry(line) {
    let is_unlocked = line.number <= oath::unlocked();
    let state = if oath::holds(line.number) { "Sworn" } else if is_unlocked { "Unsworn" } else { "Not yet earned" };
    line + #{ id: `oath_${line.number}`, state: state, enabled: is_unlocked && !has_inherited() }
}

fn offers(hero, choice) {
    choice.option != "take_back" || hero.rule("oath", 0) > 0
}

fn chosen(hero, choice) {
    if choice.option == "take_back" {
        oath::swear(0);
        say("The stone pretends not to have heard.");
    } else if choice.option != "leave" {
        oath::swear(choice.entry.number);
        say(text("The stone hums. Oath {number} binds you.", #{ number: choice.entry.number }), "accent");
        show_burst("oath_flare", [choice.data.stone, hero.pos]);
        sound("gong");
    }
}
