// Creature trait: when its target stands beside rails, marks the cells on both sides of that stretch of track.

import "base:library/marks" as marks;
import "sides/mine/scripts/track" as track;

fn act(me) {
    let foe = me.target() ?? return false;
    if me.distance(foe) > this.range || !me.is_ready("magnetises", this.cooldown) || !me.sees(foe) {
        return false;
    }
    if !is_verge(foe.pos) {
        return false;
    }
    let cells = [];
    for cell in foe.square(this.radius) {
        if is_verge(cell) && cell != me.pos {
            cells.push(cell);
        }
    }
    if !marks::leaves_a_way_out(me, foe, cells) {
        return false;
    }
    me.cover(this.mark, marks::sparing_a_cornered_hero(cells));
    me.start_cooldown("magnetises");
    me.show_pose("attack");
    say(text("{name} makes the rails hum!", #{ name: me }), "warning");
    true
}

fn is_verge(cell) {
    !track::is_rail(cell) && !track::rails_beside(cell).is_empty()
}
