// Effect trait: in a round in which the bearer moved and did not attack, it then attacks or takes another step.
// A higher `speed` would also double its blows, and let it land a marked attack before the hero could step aside.

import "library/marks" as marks;

fn on_step(me) {
    me.remember("moved_in", turn());
}

fn on_attack(me) {
    me.remember("attacked_in", turn());
}

fn on_round_end(me) {
    if !me.awake || me.recall("moved_in", -1) != turn() || me.recall("attacked_in", -1) == turn() {
        return;
    }
    let foe = me.target() ?? return;
    if me.rule("may_act", true) && !marks::are_pending(me) && !me.attack(foe) {
        me.step_toward(foe);
    }
}
