// Trait for a solid prop: walking into it sends lightning into the water beside it, and turns the prop into `leaves`.

fn interact(me) {
    let water = me.neighbours().filter(|cell| cell.ground_has_tag("wet"));
    if water.is_empty() {
        say("It needs water to carry its lightning.", "muted");
        return;
    }
    place_prop(this.leaves, me);
    strike_ground(water, "shock");
}
