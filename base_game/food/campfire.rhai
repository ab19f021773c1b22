// The prompt `make_camp`. `this` holds the `params` of the option in question.

import "rules/descent" as descent;

const HAS_APPETITE_AT = 60; // percent of a full stomach

// Only what can be paid for, and would do some good.
fn offers(hero, choice) {
    if choice.option == "press_on" {
        return true;
    }
    let can_pay = hero.count("firewood") >= this.wood && (this.burns == () || hero.count(this.burns) > 0);
    can_pay && (
        (this.health_percent > 0 && hero.pool("hp") < hero.stat("hp"))
        || (this.mana_percent > 0 && hero.pool("mana") < hero.stat("mana"))
        || (this.food_percent > 0 && hero.rule("food", -1) in 0..=HAS_APPETITE_AT)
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
    hero.heal(share(hero.stat("hp"), this.health_percent));
    hero.restore("mana", share(hero.stat("mana"), this.mana_percent));
    if this.food_percent > 0 {
        hero.emit("meal", #{ percent: this.food_percent, monstrous: false });
    }
    // A hook, so that the meal has been eaten by the time that the options are weighed again.
    hero.emit("camp_goes_on", choice.data);
}

// Rounded up.
fn share(whole, percent) {
    (whole * percent + 99) / 100
}
