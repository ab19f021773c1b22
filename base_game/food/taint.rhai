// Trait of the system `food`: counts `monstrous` meals, and changes the ending at `marked_at` and `devourer_at` meals.
// The player is warned on the meal before each threshold, on the meal that reaches it, and at every later campfire.

fn monsters_eaten() {
    run().recall("monsters_eaten", 0)
}

fn on_meal(hero, e) {
    if !e.monstrous {
        return;
    }
    let meals = monsters_eaten() + 1;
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
    if monsters_eaten() >= this.devourer_at {
        "base:ending_devourer"
    } else if monsters_eaten() >= this.marked_at {
        "base:ending_marked"
    } else {
        ending
    }
}

fn rule_camp_omen(hero, words) {
    if monsters_eaten() >= this.devourer_at {
        "The flames lean away from you. Your shadow has horns, and it is hungry."
    } else if monsters_eaten() >= this.marked_at {
        "Your shadow on the wall is a little taller than you are."
    } else {
        "The fire is warm, and the shadow on the wall is your own."
    }
}
