// Level trait: whenever the floor changes, turns each spent prop back into the one that `props` gives for it.

fn on_floor_changed(hero) {
    let renewed = this.props;
    for prop in props() {
        // Someone may be standing on a spent prop, and the fresh one is solid.
        if prop.id in renewed && prop.actor_at() == () && prop.items_at().is_empty() {
            place_prop(renewed[prop.id], prop);
        }
    }
}
