// Script of the prompt `guild_full`: the player gives up an item from the full Guild Chest to make room for a new one.

import "guild/chest" as chest;
import "rules/descent" as descent;

// The new item is taken from the hero only once the chest has room for it, so `keep` costs the hero nothing.
fn chosen(hero, choice) {
    let data = choice.data;
    if choice.option == "keep" {
        descent::go_on(data.journey);
    } else {
        chest::take_out(choice.entry.item);
        descent::send_to_chest(data.arriving, data.is_carried, data.journey);
    }
}
