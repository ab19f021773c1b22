fn interact(me, actor) {
    place_prop(this.opened, me);
    for _draw in 0..this.draws {
        let loot = draw_loot(this.table);
        if loot != () {
            actor.give(loot, 1);
        }
    }
}
