// Script of the prompt `altar`: blesses a worn item, recharges the hero's wands, or heals.

import "items/affixes" as affixes;
import "smithy/services" as services;

fn offers(hero, choice) {
    services::is_on_offer(choice)
}

fn chosen(hero, choice) {
    if choice.option == "leave" {
        return;
    }
    switch this.favour {
        "bless" => {
            let worn = hero.equipped(this.slot) ?? return;
            worn.add_affix(affixes::roll_blessing_for(worn) ?? return);
            say(text("Behold: {item}.", #{ item: hero.equipped(this.slot) }), "good");
        }
        "recharge" => {
            for carried in hero.items() {
                if charges_missing(carried) > 0 {
                    carried.recharge(charges_missing(carried));
                }
            }
            say("Your wands hum again.", "good");
        }
        "heal" => hero.heal(hero.stat("hp")),
    }
    services::pay(choice);
    place_prop(choice.data.leaves, choice.data.at);
    sound("holy_chime");
    show_burst("holy_flash", [hero]);
}

// Returns 0 for anything but a wand with charges.
fn charges_missing(carried) {
    if carried.has_tag("wand") && carried.charges != () { item(carried.id).charges - carried.charges } else { 0 }
}
