// Script of the system `guild`: sets how many items the Guild Chest holds.

fn rule_guild_chest_places(hero, places) {
    this.places
}
