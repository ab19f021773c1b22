fn act(me) {
    let fled = me.recall("turns_fled", 0);
    let is_afraid = me.pool("hp") * 100 <= me.stat("hp") * this.at_percent && fled < this.turns;
    if is_afraid && me.step_away(hero()) {
        me.remember("turns_fled", fled + 1);
        return true;
    }
    false
}
