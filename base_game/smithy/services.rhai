// Module for props that sell services: shows their prices, and takes the gold.
// A prompt's data holds the price of each option that would do something, under that option's name.

import "items/affixes" as affixes;

fn gear_slots() {
    ["weapon", "armour", "amulet"]
}

// Opens the prompt. `tariff` holds the prices that its text names, and `useful` the price of each option that would do
// something. Both are before `rule_price`.
fn open(prompt, tariff, useful, data) {
    let listed = tariff + useful;
    for name in listed.keys() {
        data[name] = hero().rule("price", listed[name]);
    }
    for slot in gear_slots() {
        data[slot] = hero().equipped(slot) ?? "";
    }
    ask(prompt, data + #{ gold: hero().count("gold") });
}

fn is_on_offer(choice) {
    choice.option == "leave" || choice.option in choice.data && hero().count("gold") >= choice.data[choice.option]
}

fn pay(choice) {
    hero().take("gold", choice.data[choice.option]);
}

// Returns the item's first affix that is not a rune, or `()`.
fn found_affix(gear) {
    for id in gear.affixes {
        if affixes::is_found_affix(id) {
            return id;
        }
    }
}
