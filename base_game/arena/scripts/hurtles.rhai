// Trait for a solid prop: walking into it sends it along the row or column, to break on the first thing in its way.
// It always breaks, so that it can never come to rest in a doorway.

fn interact(me, actor) {
    let start = me.pos;
    let end = start;
    for cell in start.ray(start.offset(start.x - actor.pos.x, start.y - actor.pos.y), this.range) {
        end = cell;
        if !cell.is_free() {
            break;
        }
    }
    me.remove();
    show_flight(this.sprite, start, end);
    show_burst("dust_puff", [end]);
    sound("crush");
    end.actor_at()?.damage(this.damage, actor);
}
