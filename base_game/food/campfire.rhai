// Script of the prompt `make_camp`: decides which options to offer, and carries out the chosen one.
// `this` holds the `params` of the option that is being offered or chosen.

import "rules/descent" as descent;

const APPETITE_PERCENT = 60; // food counts as useful when the stomach is at most this full

// Offers an option only if the hero can pay for it and would gain something from it.
fn offers(hero, choice) {
    if choice.option == "press_on" {
        return true;
    }
    let can_pay = hero.count("firewood") >= this.wood && (this.burns == () || hero.count(this.burns) > 0);
    can_pay && (
        (this.health_percent > 0 && hero.pool("hp") < hero.stat("hp"))
        || (this.mana_percent > 0 && hero.pool("mana") < hero.stat("mana"))
        || (this.food_percent > 0 && hero.rule("food", -1) in 0..=APPETITE_PERCENT)
        || (this.gives != () && hero.has_room_for(this.gives) && hero.rule("lantern_burns_oil", false))
    )
}

fn chosen(hero, choice) {
    if choice.option == "press_on" {
        descent::go_on(choice.data);
        return;
    }
    hero.take("firewood", this.wood);
    if this.burns != () {
        hero.take(this.burns, 1);
    }
    if this.gives != () {
        hero.give(this.gives, 1);
    }
    hero.heal(percent_of(hero.stat("hp"), this.health_percent));
    hero.restore("mana", percent_of(hero.stat("mana"), this.mana_percent));
    if this.food_percent > 0 {
        hero.emit("meal", #{ percent: this.food_percent, monstrous: false });
    }
    // camps.rhai opens the prompt again on this hook. Hooks run in order, so `on_meal` has filled the stomach by the
    // time that `offers` is asked again.
    hero.emit("camp_goes_on", choice.data);
}

// Returns `percent` percent of `whole`, rounded up.
fn percent_of(whole, percent) {
    (whole * percent + 99) / 100
}
