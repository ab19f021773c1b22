// Module: chooses the cell where the system `legacy` places a fallen hero.

import "library/rooms" as rooms;
import "rules/lairs" as lairs;

// Returns an empty cell in a random room that has an enemy or a prop, because such rooms can be reached. If there is
// none besides the hero's room, the cell is in the hero's room. The last resort is the free cell nearest to the hero.
fn find() {
    let hero_room = rooms::middle(hero());
    let places = [];
    for thing in enemies() + props() {
        if thing.pos !in hero_room && !lairs::holds(thing) {
            places.push(thing.pos);
        }
    }
    let anchor = if places.is_empty() { hero() } else { places[random("legacy", 0, places.len() - 1)] };
    for cell in rooms::middle(anchor) {
        if is_empty_floor(cell) && path(hero(), cell) != () {
            return cell;
        }
    }
    hero().nearest_free()
}

fn is_empty_floor(cell) {
    cell.is_free() && cell.prop_at() == () && cell.items_at().is_empty()
}

// Returns an empty cell beside `cell`, or else `cell` itself.
fn beside(cell) {
    cell.neighbours().filter(|neighbour| is_empty_floor(neighbour)).get(0) ?? cell
}
