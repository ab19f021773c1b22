// Creature trait: when hurt and beside the hero, teleports up to `steps` away in its room, at most `times` times.

import "frozen/scripts/footing" as footing;

fn act(me) {
    let blinks = me.recall("blinks", 0);
    if blinks >= this.times || me.pool("hp") == me.stat("hp") || me.distance(hero()) > 1 {
        return false;
    }
    let cell = footing::far_cell(me, hero(), this.steps);
    if cell == () {
        return false;
    }
    me.remember("blinks", blinks + 1);
    say(text("{name} blinks away!", #{ name: me }));
    sound("blink");
    me.teleport(cell)
}
