// Script of the system `deeds_of_the_road`: earns the deeds for clearing labyrinths, and for what is done on the way.

import "deeds/tally" as tally;
import "runes/pouch" as pouch;

fn on_arrive(hero, e) {
    if e.first {
        level().remember("damage_on_arrival", hero.rule("run_damage_taken", ()));
    }
}

// Only a side way names the level that it leads to.
fn on_portal_entered(hero, e) {
    if e.get("to") != () {
        run().remember("side_labyrinth_entered", e.to);
    }
}

fn on_choice(hero, e) {
    if e.prompt == "base:omen" && e.option == "either" {
        run().remember("left_to_a_coin", e.data.next);
    } else if e.prompt == "base:anvil" && e.option.starts_with("upgrade_") {
        let forged = hero.equipped(e.option.split("_")[1]);
        if (forged?.level ?? 0) >= this.forged_level {
            earn("overwrought");
        }
    }
}

fn on_portal_opened(hero) {
    if level_depth() > 0 && hero.rule("run_damage_taken", 0) == level().recall("damage_on_arrival", ()) {
        earn("not_a_scratch");
    }
    if level_id() == run().recall("side_labyrinth_entered", ()) {
        earn("scenic_route");
        tally::collect("grand_tour", level_id());
    }
    if level_id() == run().recall("left_to_a_coin", ()) {
        advance_deed("heads_or_tails", 1);
    }
}

fn on_runes_gathered(hero, e) {
    for family in e.families.values() {
        if pouch::count_owned(family.keys()) >= this.runes_of_a_family {
            earn("family_business");
        }
    }
}

fn on_laid_to_rest(hero) {
    earn("last_respects");
}
