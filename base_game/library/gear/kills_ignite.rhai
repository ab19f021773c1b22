// Gear trait: a kill deals `damage` to the foes beside the victim.

fn on_kill(me, e) {
    for other in actors_in(e.victim.neighbours()) {
        if other.hostile != me.hostile {
            show_burst("flame", [other]);
            other.damage(this.damage, me);
        }
    }
}
