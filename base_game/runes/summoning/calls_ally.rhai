// Script of an ability: brings `ally` to the aimed cell, or beside it, for `rounds`. The user needs `least_health`.

import "runes/summoning/allies" as allies;

fn refusal(me, target) {
    if me.pool("hp") < this.least_health {
        text("That needs {health} health.", #{ health: this.least_health })
    } else if allies::find(this.ally) != () {
        "You already have one."
    } else if allies::first_place(places(me, target)) == () {
        "There is no room for it there."
    }
}

fn touches(me, target) {
    let cell = allies::first_place(places(me, target)) ?? return [];
    [cell]
}

fn activate(me, target) {
    allies::summon(this.ally, places(me, target), this.rounds);
}

// The aimed cell comes first, and then those round it that are nearest to the fight.
fn places(me, target) {
    [target.pos] + target.square(1).nearest_first(me.target() ?? me)
}
