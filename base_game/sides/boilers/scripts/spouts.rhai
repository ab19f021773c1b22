// Creature trait: marks the row or column through its target with the warning `effect`, and waits for it to land.

import "base:library/marks" as marks;

fn act(me) {
    if me.recall("spouts_on", -1) == turn() {
        me.show_pose("attack");
        return true;
    }
    let foe = me.target() ?? return false;
    if me.distance(foe) > this.range || !me.is_ready("spouts", this.cooldown) || !me.sees(foe) {
        return false;
    }
    let cells = me.ray(foe, this.range);
    if foe !in actors_in(cells) || !marks::leaves_a_way_out(me, foe, cells) {
        return false;
    }
    me.cover(this.effect, marks::sparing_a_cornered_hero(cells));
    me.start_cooldown("spouts");
    me.remember("spouts_on", turn() + 1);
    say(text("{name} comes to the boil!", #{ name: me }), "warning");
    true
}
