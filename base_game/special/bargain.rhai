// Script of the prompts that extend `bargain`. An option's `take` and `give` move items, and its `params` do the rest:
//   leaves  the prop that the speaker becomes, so that a bargain is struck only once
//   blood   health to pay
//   stats   lasting changes to the hero's stats
//   table   a loot table to draw from, with a chance of `odds` percent
//   heals   health to regain
//   lays    a terrain for the plain floor round the speaker

// A bargain never kills, never takes a stat below 0, and never sells healing to the unhurt.
fn offers(hero, choice) {
    if choice.option == "leave" {
        return true;
    }
    for name in this.stats.keys() {
        if hero.base_stat(name) + this.stats[name] < 0 {
            return false;
        }
    }
    let health_left = hero.pool("hp") - this.blood + if "hp" in this.stats { this.stats.hp } else { 0 };
    health_left > 0 && (this.heals == 0 || hero.pool("hp") < hero.stat("hp"))
}

fn chosen(hero, choice) {
    if choice.option == "leave" {
        return;
    }
    let at = choice.data.speaker_at;
    place_prop(this.leaves, at);
    sound("buy");
    pass_turn();
    hero.spend("hp", this.blood);
    hero.heal(this.heals);
    for name in this.stats.keys() {
        hero.raise(name, this.stats[name]);
    }
    if this.table != () {
        let loot = if chance(this.odds) { roll_loot(this.table) };
        if loot == () {
            say("Nothing happens. There are no refunds.", "muted");
        } else {
            hero.give(loot, 1);
        }
    }
    if this.lays != () {
        for cell in at.square(1) {
            if cell.terrain_at() == () {
                set_terrain_at(cell, this.lays);
            }
        }
    }
}
