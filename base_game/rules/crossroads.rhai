// Script of the prompt `crossroads`: after a victory, the player retires or goes on to the next level.

import "rules/descent" as descent;

fn chosen(hero, choice) {
    if choice.option == "retire" {
        descent::triumph();
    } else {
        descent::go_on(choice.data);
    }
}
