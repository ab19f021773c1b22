// Script of the terrain `witch_briars`: deals `damage` to whoever walks in, and becomes the terrain `leaves`.

fn stepped_on(me, actor) {
    if !actor.moves_by("fly") && actor.rule("tramples_briars", true) {
        set_terrain_at(me, this.leaves);
        actor.damage(this.damage);
    }
}
