// Creature trait: marks a `pattern` of cells around the target with the warning `effect`.
// The creature does not need to see the target.

import "arena/scripts/body" as body;
import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    if !me.is_ready("pattern", this.cooldown) || me.distance(foe) > this.range {
        return false;
    }
    // Pick the target's escape cell first, then lay the pattern around it.
    let gap = pick(marks::safe_steps(foe));
    if gap == () || !marks::can_dodge(foe) {
        return false;
    }
    let cells = [];
    // Occupied cells other than the target's stay unmarked, which spares the creature's own minions.
    for cell in marks::lay(this.pattern, this.radius, body::middle(me), foe, gap) {
        if cell.is_free() || cell == foe.pos {
            cells.push(cell);
        }
    }
    me.cover(this.effect, cells);
    me.start_cooldown("pattern");
    say(text(this.message, #{ caster: me }), "warning");
    true
}
