// Trait for a solid prop: walking into it gives loot from `table` and gold, and turns it into the prop `opened`.

import "library/finds" as finds;

fn interact(me, actor) {
    place_prop(this.opened, me);
    sound("chest_open");
    for _draw in 0..this.draws {
        let find = finds::draw(this.table) ?? continue;
        actor.give(find.item, find.count);
    }
    if this.most_gold > 0 {
        actor.give("gold", random(this.least_gold, this.most_gold));
    }
}
