// Creature trait: marks a `pattern` of cells around the target with the warning `effect`.
// The cells are marked at the end of the round, after everyone has moved, so that nobody blocks the target's escape.

import "library/marks" as marks;

// Spends the turn on casting. `on_round_end` marks the cells.
fn act(me) {
    let foe = me.target() ?? return false;
    let is_ready = me.is_ready("pattern", this.cooldown) && me.distance(foe) <= this.range && me.sees(foe);
    if !is_ready || marks::steps_clear_of(foe, []).is_empty() {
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
    let foe = me.target() ?? return;
    // Pick the target's escape cell first, then lay the pattern around it.
    let gap = pick(marks::steps_clear_of(foe, []));
    if gap == () {
        return;
    }
    me.cover(this.effect, marks::lay(this.pattern, this.radius, me, foe, gap));
    me.start_cooldown("pattern");
    say(text(this.message, #{ caster: me }), "warning");
}
