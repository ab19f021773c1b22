// Creature trait: spends a turn to reload after each ranged attack.
// With `in_melee: false`, the reload waits until the target is no longer adjacent.

fn on_attack(me, e) {
    if e.distance > 1 {
        me.remember("must_reload", true);
    }
}

fn act(me) {
    if !me.recall("must_reload", false) || (!this.in_melee && me.distance(me.target() ?? me) == 1) {
        return false;
    }
    me.remember("must_reload", ());
    true
}
