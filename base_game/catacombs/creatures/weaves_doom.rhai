import "library/marks" as marks;

// Its turn goes on the casting. The marks follow as the round ends.
fn act(me) {
    let is_ready = turn() >= me.recall("next_pattern", 0) && me.distance(hero()) <= this.range && me.sees(hero());
    if !is_ready || marks::steps_clear_of([]).is_empty() {
        return false;
    }
    me.remember("is_casting", true);
    true
}

fn on_round_end(me) {
    if !me.recall("is_casting", false) {
        return;
    }
    me.remember("is_casting", ());
    // The way out is chosen first, and the pattern is drawn round it.
    let gap = pick(marks::steps_clear_of([]));
    if gap == () {
        return;
    }
    me.cover(this.effect, marks::lay(this.pattern, this.radius, me, gap));
    me.remember("next_pattern", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
}
