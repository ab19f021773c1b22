// Creature trait: marks a `pattern` of cells around the hero with the warning `effect`.
// The cells are marked at the end of the round, after everyone has moved, so that nobody blocks the hero's escape.

import "library/marks" as marks;

// Spends the turn on casting. `on_round_end` marks the cells.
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
    // Pick the hero's escape cell first, then lay the pattern around it.
    let gap = pick(marks::steps_clear_of([]));
    if gap == () {
        return;
    }
    me.cover(this.effect, marks::lay(this.pattern, this.radius, me, gap));
    me.remember("next_pattern", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
}
