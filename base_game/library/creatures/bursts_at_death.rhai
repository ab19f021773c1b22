// Creature trait: covers a square with `effect` when the creature dies.
// `if_cornered` decides what happens when the hero cannot step clear.

import "library/marks" as marks;

fn on_death(me) {
    let cells = me.square(this.radius);
    if this.if_cornered == "fizzle" && hero().pos in cells && !marks::leaves_a_way_out(me, cells) {
        return;
    }
    if this.if_cornered == "spare" {
        cells = marks::sparing_a_cornered_hero(cells);
    }
    // The area gets no source, because the engine cancels a warning whose source is dead.
    cover(this.effect, cells);
    say(text(this.message, #{ caster: me }), "warning");
}
