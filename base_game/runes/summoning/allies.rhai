// Module: brings the hero's allies, finds them and sends them away. Their ids are in full, as in `base:called_cat`.

import "library/hints" as hints;

// Returns the ally of that kind, or `()`.
fn find(id) {
    for other in actors() {
        if other.id == id {
            return other;
        }
    }
}

// Returns the friends of `me` that stand beside the place. A bystander is no friend.
fn beside(me, place) {
    let found = [];
    for other in actors_near(place, 1) {
        if other != me && other.takes_sides && me.is_ally(other) {
            found.push(other);
        }
    }
    found
}

// Returns the first of the cells that an ally can appear on, or `()`. It is never one that the hero needs to dodge to.
fn first_place(cells) {
    for cell in cells {
        let is_clear = cell.is_free() && !cell.is_hazard() && cell.is_explored() && cell.prop_at() == ();
        if is_clear && !is_a_way_out(cell) {
            return cell;
        }
    }
}

fn is_a_way_out(place) {
    place.distance(hero()) == 1 && hero().is_hazard()
}

// Brings an ally to the first of the cells that will do, for `rounds`, or with `()` for good. Returns false if there is
// no such cell, or one of the kind is already here.
fn summon(id, cells, rounds) {
    let cell = first_place(cells);
    if cell == () || find(id) != () {
        return false;
    }
    let ally = spawn(id, cell) ?? return false;
    if rounds == () { ally.add_effect("called_for_good"); } else { ally.add_effect("called", rounds); }
    show_burst("calling_ring", [cell]);
    sound("summon");
    hints::once("ally", "Allies are outlined in green. Walk into one to change places with it.");
    true
}

fn dismiss(ally) {
    show_burst("calling_ring", [ally.pos]);
    sound("smoke");
    ally.remove();
}
