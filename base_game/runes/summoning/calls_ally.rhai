// Script of an ability: brings `ally` to the aimed cell, or beside it, for `rounds`. The user needs `least_health`.

import "runes/summoning/allies" as allies;

fn refusal(me, target) {
    if me.pool("hp") < this.least_health {
        text("That needs {health} health.", #{ health: this.least_health })
    } else if allies::find(this.ally) != () {
        "You already have one."
    } else if allies::first_place(places(me, target, this.leads)) == () {
        "There is no room for it there."
    }
}

fn touches(me, target) {
    let cell = allies::first_place(places(me, target, this.leads)) ?? return [];
    [cell]
}

fn activate(me, target) {
    allies::summon(this.ally, places(me, target, this.leads), this.rounds);
}

// The aimed cell comes first, and then those round it: the nearest to the fight for an ally that `leads`, or else the
// furthest.
fn places(me, target, leads) {
    let around = target.square(1).nearest_first(me.target() ?? me);
    if !leads {
        around.reverse();
    }
    [target.pos] + around
}
