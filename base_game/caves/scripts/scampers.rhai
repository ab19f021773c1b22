// Creature trait: hops `cells` cells away from an adjacent target, at most `times` times.
// A hop of one cell gains nothing, because the target just follows. Two cells leave time for a shot.

fn act(me) {
    let foe = me.target() ?? return false;
    let times_scampered = me.recall("times_scampered", 0);
    if times_scampered >= this.times || me.distance(foe) > 1 || !me.step_away(foe) {
        return false;
    }
    me.remember("times_scampered", times_scampered + 1);
    for _cell in 1..this.cells {
        if me.alive { // a trap may have killed it on the way
            me.step_away(foe);
        }
    }
    true
}
