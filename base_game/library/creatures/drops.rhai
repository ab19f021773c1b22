// Creature trait: drops one draw from the loot table `table` when the creature dies.

import "library/finds" as finds;

fn on_death(me) {
    let find = finds::draw(this.table) ?? return;
    place_item(find.item, me, find.count);
}
