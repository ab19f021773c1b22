// Trait for a solid prop: walking into it gives loot from `table` and gold, and turns it into the prop `opened`.

fn interact(me, actor) {
    place_prop(this.opened, me);
    sound("chest_open");
    for _draw in 0..this.draws {
        let loot = roll_loot(this.table);
        if loot != () {
            actor.give(loot, 1);
        }
    }
    if this.most_gold > 0 {
        actor.give("gold", random(this.least_gold, this.most_gold));
    }
}
