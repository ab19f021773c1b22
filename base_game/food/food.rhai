// The `food` system. The engine drains its meter; this script warns the hero, starves the hero, and refills it at a meal.

import "library/hints" as hints;
import "library/survival/meter" as meters;

// Raised by the meter when its percentage falls, and every round while it is empty.
fn on_food_drained(hero, food) {
    if meters::has_fallen_to(food, this.hungry_percent) {
        say("Your stomach growls.", "warning");
        sound("hunger");
        hints::once("hunger", "You are hungry. Eat a Ration or Monster Meat, below the map, before you starve.");
    }
    if food.now == 0 {
        starve(hero, this.starving_hurts_every);
    }
}

fn starve(hero, hurts_every) {
    let rounds = run().recall("rounds_starved", 0) + 1;
    run().remember("rounds_starved", rounds);
    hero.add_effect("starving");
    hints::once("starving", "Starving costs you ATK and MAG, and slowly your health. Eat anything at all.");
    if rounds % max(hurts_every, 1) == 0 {
        say("Hunger gnaws at you.", "bad");
        sound("hunger");
        hero.damage(1);
    }
}

fn on_meal(hero, e) {
    refill("food", e.percent);
    run().remember("rounds_starved", ());
    hero.remove_effect("starving");
}

fn on_pick_up(me, e) {
    if me.is_hero && e.item == "base:monster_meat" {
        hints::once("meat", "Monster Meat feeds and heals as well as a Ration. But how much you eat will decide how your story ends.");
    } else if me.is_hero && e.item == "base:firewood" {
        hints::once("firewood", "With Firewood you can make camp, and recover, on the way to the next labyrinth.");
    }
}

fn rule_must_eat(hero, must) {
    true
}

fn rule_food_label(hero, label) {
    let food = meter("food");
    if food == 0 { "Starving" } else if food <= this.hungry_percent { "Hungry" } else { "Food" }
}

fn rule_has_survival_topics(hero, has) {
    true
}
