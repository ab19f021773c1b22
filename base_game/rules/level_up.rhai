import "rules/descent" as descent;

// Once a gift is taken there is no turning back.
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
