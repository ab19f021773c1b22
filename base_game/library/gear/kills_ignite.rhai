// Gear trait: a kill deals `damage` to the foes beside the victim.

fn on_kill(me, e) {
    for other in actors_in(e.victim.neighbours()) {
        if me.hates(other) {
            show_burst("flame", [other]);
            other.damage(this.damage, me);
        }
    }
}
