// One cell would gain it nothing, since the hero would only follow. Two leave time for a shot.
fn act(me) {
    let done = me.recall("times_scampered", 0);
    if done >= this.times || me.distance(hero()) > 1 || !me.step_away(hero()) {
        return false;
    }
    me.remember("times_scampered", done + 1);
    for _cell in 1..this.cells {
        if me.alive { // a trap may have ended the flight
            me.step_away(hero());
        }
    }
    true
}
