// Not a `trap`, because even the sure-footed flatten it.
fn stepped_on(me) {
    place_prop("trodden_fungus", me);
}
