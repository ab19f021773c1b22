// Creature trait: marks the cells around it with the warning `effect`, to land as the level's hammers do.

import "base:library/marks" as marks;

fn act(me) {
    if me.recall("stamps_on", -1) == turn() {
        return true;
    }
    let foe = me.target() ?? return false;
    if level().recall("hammers_fall_on", -1) != turn() + 1 || me.distance(foe) > this.range {
        return false;
    }
    let cells = me.square(1);
    cells.remove(cells.index_of(me.pos));
    if foe.pos in cells && !marks::leaves_a_way_out(me, foe, cells) {
        return false;
    }
    me.cover(this.effect, marks::sparing_a_cornered_hero(cells));
    me.remember("stamps_on", turn() + 1);
    say(text("{name} rises on its piston!", #{ name: me }), "warning");
    true
}
