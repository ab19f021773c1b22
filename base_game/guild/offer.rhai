// Script of the prompt `guild_offer`: between levels, the player may send one carried item to the Guild Chest.

import "rules/descent" as descent;

fn chosen(hero, choice) {
    if choice.option == "keep" {
        descent::go_on(choice.data);
    } else {
        descent::send_to_chest(choice.entry.item, true, choice.data);
    }
}
