// Module: a creature spends its turn on casting, and marks the floor at the end of the round.
// Everyone has moved by then, so nobody can block the step to safety that the marks leave.

import "library/marks" as marks;

// Returns whether `me` can begin the attack `name` on the foe.
fn can_begin(me, name, foe, range, cooldown) {
    me.is_ready(name, cooldown) && me.distance(foe) <= range && me.sees(foe)
        && !marks::steps_clear_of(foe, []).is_empty()
}

// Returns true, for `act` to return.
fn begin(me, name) {
    me.remember("marks_to_lay", name);
    true
}

// For `on_round_end`: returns the target, if `me` began the attack `name` in this round.
fn take_target(me, name) {
    if me.recall("marks_to_lay", "") != name {
        return;
    }
    me.remember("marks_to_lay", ());
    me.start_cooldown(name);
    me.target()
}

// Marks the cells, less one beside the foe if it would have no other way out. Returns whether it marked any.
fn put(me, effect, foe, cells) {
    let marked = cells;
    if marks::steps_clear_of(foe, marked).is_empty() {
        let gap = pick(marks::steps_clear_of(foe, [])) ?? return false;
        marked.remove(marked.index_of(gap));
    }
    if marked.is_empty() {
        return false;
    }
    me.cover(effect, marks::sparing_a_cornered_hero(marked));
    true
}
