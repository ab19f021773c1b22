// Script of the prompt `level_up`: raises the chosen option's `stat` by its `amount`, and goes on with the journey.

import "rules/descent" as descent;

// The option `stay` is offered only on the first pick: a hero who has taken a level-up must leave the level.
fn offers(hero, choice) {
    choice.option != "stay" || choice.data.number == 1
}

fn chosen(hero, choice) {
    if choice.option == "stay" {
        return;
    }
    hero.raise(this.stat, this.amount);
    let journey = choice.data;
    journey.number += 1;
    descent::go_on(journey);
}
