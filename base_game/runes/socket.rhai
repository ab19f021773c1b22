// Script of the prompt `rune_socket`: moves a rune to a worn item, or takes it out.

import "runes/bench" as bench;
import "runes/pouch" as pouch;

fn chosen(hero, choice) {
    let id = choice.data.rune;
    if choice.option != "back" && is_defined("affixes", id) {
        if choice.option == "spare" { pouch::set_aside(id); } else { pouch::set(id, choice.option); }
        sound("equip");
    }
    bench::open(choice.data.journey);
}
