// Behaviour of the actor `stalker`: chases the hero, and deals `touch_percent` of maximum health with each touch.
// It can never block the hero's way for good: it teleports away after a touch, and leaves after `hunts_for` rounds.

import "library/hints" as hints;
import "stalker/lairs" as lairs;

fn on_spawn(me) {
    me.wake();
    say("The Stalker rises!", "warning");
    sound("stalker_rise");
    hints::once(
        "stalker",
        "Nothing can hurt the Stalker, but it is slow and gives up in time. Keep moving, or pour Warding Salt."
    );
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
        teleport_away(me);
    }
}

// Moves the Stalker a few steps from the hero, or ends the hunt if there is no cell for it.
fn teleport_away(me) {
    let cell = lairs::find();
    show_burst("stalker_omen", [me]);
    if cell == () {
        end_hunt(me);
        return;
    }
    me.remember("is_sinking", true);
    me.teleport(cell);
    me.remember("is_sinking", ());
    say("It sinks, and rises further off.", "warning");
    sound("shadow_wail");
}

// The hunt's rounds are counted here instead of in `act`, so that they pass even while the Stalker is stunned.
fn on_round_end(me) {
    let age = me.recall("age", 0) + 1;
    me.remember("age", age);
    if age >= this.hunts_for {
        end_hunt(me);
    }
}

fn end_hunt(me) {
    say("The Stalker loses your trail.", "good");
    hero().emit("stalker_leaves", #{});
    me.remove();
}

// dread.rhai raises this hook when the lantern is refilled. A Stalker that sees the flare stops for a while.
fn on_flare(me) {
    if me.sees(hero()) {
        me.remember("blind_until", turn() + this.flare_rounds);
        say("The Stalker shrinks from the flare!", "good");
    }
}

// The Stalker is not hostile, so walking into it calls `interact` instead of attacking.
fn interact(me) {
    say("Your blow passes through it. Run!", "warning");
}

// Nothing can push or teleport the Stalker, except its own `teleport_away`.
fn rule_may_be_moved(me, may) {
    me.recall("is_sinking", false)
}

fn rule_may_move(me, may, e) {
    may && !lairs::is_barred(e.to)
}
