// It can wall nobody in: after a touch it sinks and rises further off, and its hunt always ends.

import "library/hints" as hints;
import "stalker/lairs" as lairs;

fn on_spawn(me) {
    me.wake();
    say("The Stalker rises!", "warning");
    sound("stalker_rise");
    hints::once("stalker", "Nothing can hurt the Stalker, but it is slow and gives up in time. Keep moving, or pour Warding Salt.");
}

fn act(me) {
    let age = me.recall("age", 0);
    let is_resting = age % this.rests_every == this.rests_every - 1 || turn() < me.recall("blind_until", 0);
    if is_resting || !hero().rule("noticed", true) {
        return;
    }
    if me.distance(hero()) > 1 {
        me.step_toward(hero());
    } else if !lairs::is_barred(hero().pos) {
        hero().damage(max(hero().stat("hp") * this.touch_percent / 100, 1), me);
        sink(me);
    }
}

fn sink(me) {
    let cell = lairs::find();
    show_burst("stalker_omen", [me]);
    if cell == () {
        leave(me);
        return;
    }
    me.remember("is_sinking", true);
    me.teleport(cell);
    me.remember("is_sinking", ());
    say("It sinks, and rises further off.", "warning");
    sound("shadow_wail");
}

// Here and not in `act`, so that time runs out even while it is stunned.
fn on_round_end(me) {
    let age = me.recall("age", 0) + 1;
    me.remember("age", age);
    if age >= this.hunts_for {
        leave(me);
    }
}

fn leave(me) {
    say("The Stalker loses your trail.", "good");
    hero().emit("stalker_leaves", #{});
    me.remove();
}

fn on_flare(me) {
    if me.sees(hero()) {
        me.remember("blind_until", turn() + this.flare_rounds);
        say("The Stalker shrinks from the flare!", "good");
    }
}

fn interact(me) {
    say("Your blow passes through it. Run!", "warning");
}

fn rule_may_be_moved(me, may) {
    me.recall("is_sinking", false)
}

fn rule_may_move(me, may, e) {
    may && !lairs::is_barred(e.to)
}
