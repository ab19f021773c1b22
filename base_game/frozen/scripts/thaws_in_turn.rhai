// Creature trait: when a crowd wakes, only `at_once` of them can act. The others have `effect`, and come out of it one
// by one, `gap` rounds apart. So open ground brings a stream of enemies, and not a whole labyrinth at once.

fn on_wake(me) {
    if me.pool("hp") < me.stat("hp") || me.distance(hero()) <= this.clearance {
        return;
    }
    let earliest = turn() - this.gap * this.at_once;
    let due = max(level().recall("last_thaw", earliest), earliest) + this.gap;
    level().remember("last_thaw", due);
    if due > turn() {
        me.add_effect(this.effect, min(due - turn(), this.longest));
    }
}

fn on_damaged(me) {
    me.remove_effect(this.effect);
}
