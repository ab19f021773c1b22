import "library/marks" as marks;

fn act(me) {
    if turn() < me.recall("next_pattern", 0) || me.distance(hero()) > this.range {
        return false;
    }
    // The way out is chosen first, and the pattern is laid round it.
    let gap = pick(marks::safe_steps());
    if gap == () || !hero().rule("may_act", true) {
        return false;
    }
    let cells = marks::lay(this.pattern, this.radius, me, gap);
    me.cover(this.effect, cells.filter(|cell| cell.is_free() || cell == hero().pos)); // which spares its own minions
    me.remember("next_pattern", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
    true
}
