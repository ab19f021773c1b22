// Behaviour of `goblin_shaman`: casts the spells that are the traits of his current phase, or else attacks or moves.
// When the phase `calls_kin_in` begins, he spends a turn to spawn `kin_count` of `kin`, who scatter when he dies.

import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return;
    if me.recall("kin_are_due", false) && me.nearest_free() != () {
        call_kin(me, this.kin, this.kin_count);
    } else if !me.use_traits() && !me.attack(foe) {
        // He backs away only while cells that he marked are on the floor, and never in the phase `fearless_in`. So the
        // target can catch him once he runs out of mana or reaches that phase.
        if marks::are_pending(me) && me.phase != this.fearless_in {
            me.step_away(foe);
        } else {
            me.step_toward(foe);
        }
    }
}

// The call for kin uses this hook instead of the trait `summons`. The hook runs even if one hit takes him past the
// phase, whereas that phase's traits would never get a turn.
fn on_phase(me, e) {
    if e.phase == this.calls_kin_in {
        me.remember("kin_are_due", true);
    }
}

fn call_kin(me, kin, count) {
    me.remember("kin_are_due", false);
    say("Goblins scramble in!", "warning");
    sound("summon");
    let called = [];
    for _goblin in 0..count {
        let goblin = spawn(kin, me) ?? break;
        if goblin.hates(me) {
            goblin.set_faction(me.faction);
        }
        called.push(goblin);
    }
    me.remember("kin", called);
}

fn on_death(me) {
    let have_scattered = false;
    for goblin in me.recall("kin", []) {
        if goblin.alive && goblin.is_ally(me) {
            show_burst("dust_puff", goblin.cells);
            remove(goblin);
            have_scattered = true;
        }
    }
    if have_scattered {
        say("His kin remember they are needed elsewhere.", "good");
    }
}
