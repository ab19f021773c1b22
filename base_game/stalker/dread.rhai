// The `stalker` system. Dread rises while the hero lingers or stands in the dark, and the Stalker rises when dread is
// full. What the Stalker does then is in hunt.rhai.

import "library/hints" as hints;
import "stalker/lairs" as lairs;

const FULL = 100;
const WATCHED = 40;
const FOLLOWED = 75;

fn dread() {
    run().recall("dread", 0)
}

fn is_hunting() {
    level().recall("stalker", ())?.alive ?? false
}

fn on_arrive(hero) {
    run().remember("rises_on", ());
    made_headway(if turn() > 0 { FULL } else { 0 });
}

fn on_explore(hero) {
    made_headway(if turn() > 0 { this.relief } else { 0 });
}

fn on_death(me) {
    made_headway(this.relief);
}

fn on_damaged(me, e) {
    if e.source == hero() && me.hostile {
        start_timer("patience");
    }
}

// Only gold counts: anything from the bag could be dropped and picked up again, to put the Stalker off for ever.
fn on_pick_up(me, e) {
    if me.is_hero && e.item == "base:gold" {
        start_timer("patience");
    }
}

// Restarts the wait before lingering counts, and lowers dread by `relief` unless the Stalker is already announced.
fn made_headway(relief) {
    start_timer("patience");
    if run().recall("rises_on", ()) == () {
        run().remember("dread", max(dread() - relief, 0));
    }
}

fn on_spawn(me) {
    if me.id == "base:stalker" {
        level().remember("stalker", me);
    }
}

fn on_refuel(hero) {
    if is_hunting() {
        level().recall("stalker", ()).emit("flare", #{});
    }
}

fn rule_wants_a_flare(hero, wants) {
    wants || (is_hunting() && level().recall("stalker", ()).sees(hero))
}

fn on_stalker_leaves(hero) {
    made_headway(FULL);
}

// On most rounds this changes nothing and reads nothing new, so the engine skips it.
fn on_round_end(hero) {
    let omen = run().recall("rises_on", ());
    if omen != () {
        if turn() >= omen.turn {
            run().remember("rises_on", ());
            spawn("stalker", omen.cell);
        }
        return;
    }
    // If the system is switched on in the middle of a run, lingering counts from then.
    if timer_state("patience") == "stopped" {
        start_timer("patience");
    }
    let is_lingering = timer_state("patience") == "done";
    let is_dark = hero.rule("in_the_dark", false);
    if (is_lingering || is_dark) && !is_hunting() && !hero.rule("in_haven", false) {
        raise_dread(if is_dark { this.darkness } else { this.lingering }, is_dark);
        if dread() >= FULL {
            announce(this.notice);
        }
    }
}

fn raise_dread(amount, is_dark) {
    let before = dread();
    run().remember("dread", min(before + amount, FULL));
    if before < WATCHED && dread() >= WATCHED {
        say(if is_dark { "Something watches from the dark." } else { "You have lingered. Something is watching." }, "warning");
        sound("stalker_heartbeat");
        hints::once("dread", "Dread rises while you linger or lack light. Find a new room or slay something, or the Stalker will come.");
    } else if before < FOLLOWED && dread() >= FOLLOWED {
        say("Slow footsteps, coming closer.", "warning");
        sound("stalker_heartbeat");
    }
}

fn announce(notice) {
    let cell = lairs::find();
    if cell != () {
        cover("stalker_omen", [cell]);
        run().remember("rises_on", #{ turn: turn() + notice, cell: cell });
        say("The dark gathers on the floor!", "warning");
        sound("stalker_heartbeat");
    }
}

fn rule_is_stalked(hero, is_stalked) {
    true
}

fn rule_dread(hero, percent) {
    if is_hunting() { FULL } else { dread() }
}

fn rule_dread_label(hero, label) {
    if is_hunting() { "Hunted" } else if dread() >= WATCHED { "Watched" } else { "Dread" }
}

fn rule_has_survival_topics(hero, has) {
    true
}
