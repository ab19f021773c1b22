// Script of the item `goose_basket`: the goose comes home when the basket is put away, and rests between levels.

import "runes/summoning/allies" as allies;

const GOOSE = "base:herded_goose";

fn on_arrive(hero, e) {
    if e.first {
        allies::find(global::GOOSE)?.remove();
        hero.remove_effect("goose_sulking");
    }
}

// A hurt goose sulks, or stowing the basket would be a way to heal it.
fn on_unequip(me, e) {
    let goose = if e.item == this_item().id { allies::find(global::GOOSE) } ?? return;
    if goose.pool("hp") < goose.stat("hp") {
        me.add_effect("goose_sulking");
    }
    allies::dismiss(goose);
}
