// Trait for a solid prop: walking into it sends lightning along the cells behind it, and turns it into `leaves`.

fn interact(me, actor) {
    let behind = me.offset(me.pos.x - actor.pos.x, me.pos.y - actor.pos.y);
    let cells = me.ray(behind, this.length);
    place_prop(this.leaves, me);
    show_burst("lightning_arc", cells);
    sound("lightning");
    // The bolt ends in whoever it meets first, or else in the ground, so that a pool is struck only once.
    for cell in cells {
        let victim = actor_at(cell);
        if victim != () {
            victim.damage(this.damage, actor, "shock");
            return;
        }
        if cell.ground_has_tag("wet") || cell.ground_has_tag("volatile") {
            strike_ground([cell], "shock");
            return;
        }
    }
}
