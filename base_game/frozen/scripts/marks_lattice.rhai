// Creature trait: marks a `pattern` of cells around the hero with the warning `effect`.
// It acts only if the hero has an escape cell that no other enemy can take first.

import "library/marks" as marks;

fn act(me) {
    if turn() < me.recall("next_lattice", 0) || me.distance(hero()) > this.range || !me.sees(hero()) {
        return false;
    }
    let layouts = [];
    // Try the pattern with a gap below the hero and with a gap to the right. For `lanes`, that gives rows or columns.
    for gap in [hero().pos.offset(0, 1), hero().pos.offset(1, 0)] {
        let cells = marks::lay(this.pattern, this.radius, me, gap);
        if marks::leaves_a_way_out(me, cells) {
            layouts.push(cells);
        }
    }
    if layouts.is_empty() {
        return false;
    }
    me.cover(this.effect, pick(layouts));
    me.remember("next_lattice", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
    this.takes_turn
}
