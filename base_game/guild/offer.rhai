// The prompt `guild_offer`: what to send up, on the way between levels.

import "rules/descent" as descent;

fn chosen(hero, choice) {
    if choice.option == "keep" {
        descent::go_on(choice.data);
    } else {
        descent::send_up(choice.entry.item, true, choice.data);
    }
}
