// Script of the prop `tall_fungus`: turns into `trodden_fungus` when anyone steps on it.
// It does not use the trap traits, because even a `sure_footed` actor flattens it.

fn stepped_on(me) {
    place_prop("trodden_fungus", me);
}
