fn rule_guild_chest_places(hero, places) {
    this.places
}
