// Creature trait: drops one draw from the loot table `table` when the creature dies.

fn on_death(me) {
    let loot = roll_loot(this.table);
    if loot != () {
        place_item(loot, me, 1);
    }
}
