// Creature trait: marks a `pattern` of cells around the hero with the warning `effect`.
// The creature does not need to see the hero.

import "library/marks" as marks;

fn act(me) {
    if turn() < me.recall("next_pattern", 0) || me.distance(hero()) > this.range {
        return false;
    }
    // Pick the hero's escape cell first, then lay the pattern around it.
    let gap = pick(marks::safe_steps());
    if gap == () || !hero().rule("may_act", true) {
        return false;
    }
    let cells = marks::lay(this.pattern, this.radius, me, gap);
    // Occupied cells other than the hero's stay unmarked, which spares the creature's own minions.
    me.cover(this.effect, cells.filter(|cell| cell.is_free() || cell == hero().pos));
    me.remember("next_pattern", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
    true
}
