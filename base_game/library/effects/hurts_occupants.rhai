fn on_round_end(area) {
    for victim in actors_in(area.cells) {
        victim.damage(this.damage, area.source);
    }
}
