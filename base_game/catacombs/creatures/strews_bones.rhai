// Trait for an effect on cells: when the effect ends, leaves the prop `pile` on one of its bare cells.

fn expire(area) {
    let bare = area.cells.filter(|cell| cell.is_free() && cell.prop_at() == () && cell.terrain_at() == ());
    place_prop(this.pile, pick(bare) ?? return);
}
