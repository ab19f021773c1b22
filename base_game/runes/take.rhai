// Script of the prompt `rune_offer`: gives the hero the chosen rune, and goes on with the journey.

import "runes/bench" as bench;
import "runes/pouch" as pouch;

fn offers(hero, choice) {
    choice.option != "move" || !pouch::owned().is_empty()
}

fn chosen(hero, choice) {
    if choice.option == "move" {
        bench::open(choice.data);
        return;
    }
    level().remember("runes_on_offer", []);
    let id = choice.entry?.affix;
    if id == () || !is_defined("affixes", id) {
        bench::leave(choice.data);
        return;
    }
    pouch::add(id);
    sound("level_up");
    if pouch::set_anywhere(id) { bench::leave(choice.data); } else { bench::open(choice.data); }
}
