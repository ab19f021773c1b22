// Where in a labyrinth a fallen hero is found.

import "library/rooms" as rooms;

// In a room that has an enemy or a prop, since those can be reached. Failing that, in the hero's own.
fn find() {
    let home = rooms::middle(hero());
    let places = [];
    for thing in enemies() + props() {
        if thing.pos !in home {
            places.push(thing.pos);
        }
    }
    let anchor = if places.is_empty() { hero() } else { places[random("legacy", 0, places.len() - 1)] };
    for cell in rooms::middle(anchor) {
        if is_bare(cell) && path(hero(), cell) != () {
            return cell;
        }
    }
    hero().nearest_free()
}

fn is_bare(cell) {
    cell.is_free() && cell.prop_at() == () && cell.items_at().is_empty()
}

fn beside(cell) {
    cell.neighbours().filter(|next| is_bare(next)).get(0) ?? cell
}
