// Creature trait: at `at_percent` of its health or less, steps away from the target, for `turns` turns in all.

fn act(me) {
    let turns_fled = me.recall("turns_fled", 0);
    let is_afraid = me.pool("hp") * 100 <= me.stat("hp") * this.at_percent && turns_fled < this.turns;
    if is_afraid && me.step_away(me.target() ?? return false) {
        me.remember("turns_fled", turns_fled + 1);
        return true;
    }
    false
}
