// Creature trait: marks a `pattern` of cells around the target with the warning `effect`.
// It acts only if the target has an escape cell that no other enemy can take first.

import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    if !me.is_ready("lattice", this.cooldown) || me.distance(foe) > this.range || !me.sees(foe) {
        return false;
    }
    let layouts = [];
    // Try the pattern with a gap below the target and with a gap to the right. For `lanes`, that gives rows or columns.
    for gap in [foe.pos.offset(0, 1), foe.pos.offset(1, 0)] {
        let cells = marks::lay(this.pattern, this.radius, me, foe, gap);
        if marks::leaves_a_way_out(me, foe, cells) {
            layouts.push(cells);
        }
    }
    if layouts.is_empty() {
        return false;
    }
    me.cover(this.effect, pick(layouts));
    me.start_cooldown("lattice");
    say(text(this.message, #{ caster: me }), "warning");
    this.takes_turn
}
