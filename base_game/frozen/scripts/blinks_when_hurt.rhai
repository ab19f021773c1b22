// Creature trait: when hurt and beside the target, teleports up to `steps` away in its room, at most `times` times.

import "frozen/scripts/footing" as footing;

fn act(me) {
    let foe = me.target() ?? return false;
    let blinks = me.recall("blinks", 0);
    if blinks >= this.times || me.pool("hp") == me.stat("hp") || me.distance(foe) > 1 {
        return false;
    }
    let cell = footing::far_cell(me, foe, this.steps);
    if cell == () {
        return false;
    }
    me.remember("blinks", blinks + 1);
    say(text("{name} blinks away!", #{ name: me }));
    sound("blink");
    me.teleport(cell)
}
