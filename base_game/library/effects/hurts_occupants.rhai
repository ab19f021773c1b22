// Trait for an effect on cells: deals `damage` to whoever ends a round there.

fn on_round_end(area) {
    for victim in actors_in(area.cells) {
        victim.damage(this.damage, area.source);
    }
}
