// Script of the ability `poacher_snare`: lays the prop `snare` on a cell, or in the path of the foe that stands there.
// The user has one snare, so the last one is taken up.

import "kits/poacher/noose" as noose;

fn refusal(me, target) {
    let foe = foe_at(me, target);
    if foe != () && !noose::can_catch(foe) {
        "No snare would hold that."
    } else if place(me, target) == () {
        "There is no room for a snare."
    }
}

fn touches(me, target) {
    let cell = place(me, target) ?? return [];
    if cell == target { [cell] } else { [cell, target] }
}

fn activate(me, target) {
    let cell = place(me, target);
    for prop in props() {
        if prop.id == this.snare && prop.recall("owner", ()) == me {
            prop.remove();
        }
    }
    show_flight("poacher_noose", me, cell);
    place_prop(this.snare, cell).remember("owner", me);
}

fn foe_at(me, cell) {
    let other = actor_at(cell) ?? return;
    if me.hates(other) { other }
}

// Returns the cell for the snare, or `()`.
fn place(me, target) {
    let foe = foe_at(me, target);
    let cell = if foe == () { target } else { path(foe, me)?.get(0) ?? return };
    if cell.is_free() && cell.prop_at() == () { cell }
}
