// The prompt `guild_full`: what to give up for an item that is on its way to the chest.

import "guild/chest" as chest;
import "rules/descent" as descent;

// The hero parts with the item only once there is a place for it.
fn chosen(hero, choice) {
    let data = choice.data;
    if choice.option == "keep" {
        descent::go_on(data.journey);
    } else {
        chest::take_out(choice.entry.item);
        descent::send_up(data.arriving, data.is_carried, data.journey);
    }
}
