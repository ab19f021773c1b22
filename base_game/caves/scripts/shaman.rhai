// The shaman's turn. What he chants is up to the traits of his phase.

import "library/marks" as marks;

fn act(me) {
    if !hero().rule("noticed", true) {
        return;
    }
    if me.recall("kin_are_due", false) && me.nearest_free() != () {
        call_kin(me, this.kin, this.kin_count);
    } else if !me.use_traits() && !me.attack(hero()) {
        // He gives ground only while a chant lasts, so the chase ends with his mana, or with his temper.
        if marks::are_pending(me) && me.phase != this.fearless_in {
            me.step_away(hero());
        } else {
            me.step_toward(hero());
        }
    }
}

// A phase is heard of even if one blow carries him past it, whereas its traits would never get a turn.
fn on_phase(me, e) {
    if e.phase == this.calls_kin_in {
        me.remember("kin_are_due", true);
    }
}

fn call_kin(me, kin, count) {
    me.remember("kin_are_due", false);
    say("Goblins scramble in!", "warning");
    sound("summon");
    for _goblin in 0..count {
        spawn(kin, me);
    }
}
