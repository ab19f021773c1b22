// Trait for an effect on cells: puts `effect` on whoever ends a round there.

fn on_round_end(area) {
    for victim in actors_in(area.cells) {
        victim.add_effect(this.effect);
    }
}
