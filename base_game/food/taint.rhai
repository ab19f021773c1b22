// Each ending is foretold on the meal before it is earned, on that meal, and by every campfire afterwards.

fn eaten() {
    run().recall("monsters_eaten", 0)
}

fn on_meal(hero, e) {
    if !e.monstrous {
        return;
    }
    let meals = eaten() + 1;
    run().remember("monsters_eaten", meals);
    if meals == this.devourer_at {
        say("Bread will never taste of anything again.", "warning");
    } else if meals == this.devourer_at - 1 {
        say("One more such meal, and little of you will be left.", "warning");
    } else if meals == this.marked_at {
        say("Your teeth feel sharper. That will not wash off.", "warning");
    } else if meals == this.marked_at - 1 {
        say("It tasted better this time. Stop now, and no harm is done.", "warning");
    } else {
        say(if meals < this.marked_at { "It wriggles going down." } else { "You lick your claws. Fingers." }, "muted");
    }
}

fn rule_ending(hero, ending) {
    if eaten() >= this.devourer_at {
        "base:ending_devourer"
    } else if eaten() >= this.marked_at {
        "base:ending_marked"
    } else {
        ending
    }
}

fn rule_camp_omen(hero, words) {
    if eaten() >= this.devourer_at {
        "The flames lean away from you. Your shadow has horns, and it is hungry."
    } else if eaten() >= this.marked_at {
        "Your shadow on the wall is a little taller than you are."
    } else {
        "The fire is warm, and the shadow on the wall is your own."
    }
}
