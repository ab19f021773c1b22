// Script of the ability `loose_goose`: flies the goose to a cell, or behind the foe there, from its basket or from
// wherever it is. It then takes its turn as usual.

import "library/gear/blows" as blows;
import "runes/summoning/allies" as allies;

const GOOSE = "base:herded_goose";

fn refusal(me, target) {
    if me.has_effect("goose_sulking") {
        "The goose is sulking."
    } else if landing(me, target) == () {
        "There is no room for it there."
    } else if !(allies::find(global::GOOSE)?.rule("may_be_moved", true) ?? true) {
        "The goose is stuck fast."
    }
}

fn touches(me, target) {
    let cell = landing(me, target) ?? return [];
    if cell == target { [cell] } else { [cell, target] }
}

fn activate(me, target) {
    let cell = landing(me, target);
    let goose = allies::find(global::GOOSE);
    show_flight("flying_goose", goose ?? me, cell);
    if goose == () {
        allies::summon(global::GOOSE, [cell], ());
    } else {
        goose.teleport(cell);
    }
}

// Returns the cell to land on, or `()`.
fn landing(me, target) {
    let other = actor_at(target);
    if other == () || !me.hates(other) {
        return allies::first_place([target]);
    }
    let around = other.neighbours().nearest_first(me);
    around.reverse();
    allies::first_place([blows::behind(me, other)] + around)
}
