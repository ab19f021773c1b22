// Creature trait: always drops `item` when the creature dies.

fn on_death(me) {
    place_item(this.item, me, 1);
}
