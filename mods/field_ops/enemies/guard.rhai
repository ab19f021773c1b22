// Every enemy: it walks its beat, looks into what it hears, and on seeing the agent calls the alarm and then fights.

import "enemies/beat" as beat;
import "field/tally" as tally;
import "stealth/alarm" as alarm;
import "stealth/fallen" as fallen;
import "stealth/senses" as senses;

fn on_spawn(me) {
    beat::take_up(me);
}

fn rule_notices(me, notices, e) {
    notices && senses::would_notice(me, e.at)
}

fn rule_reaches(me, reaches, e) {
    e.distance <= this.gun_range
}

fn on_notice(me) {
    me.remember("noticed_on", turn());
    me.remember("aimed", false);
    senses::face(me, hero().pos);
    if !alarm::is_on() {
        say("You have one move before the alarm.", "warning");
        sound("spotted");
    }
}

fn on_damaged(me) {
    if me.alive { me.remember("wounded", true); }
}

fn on_death(me) {
    fallen::record_death(me);
}

fn act(me) {
    if me.recall("wounded", false) {
        me.remember("wounded", ());
        if !alarm::is_on() {
            alarm::raise_at(hero().pos);
            return;
        }
    }
    if me.alertness == "alert" { return engage(me, this); }
    if this.strides > 0 && fallen::attend_to(me) { return; }
    if me.alertness == "searching" { return search(me, this.strides); }
    if me.has_tag("responder") { return withdraw(me); }
    beat::follow(me);
}

fn engage(me, params) {
    senses::face(me, hero().pos);
    // The agent always gets one move between being noticed and suffering for it.
    if me.recall("noticed_on", -1) == turn() { return; }
    let is_first_to_know = !alarm::is_on();
    alarm::raise_at(hero().pos);
    if is_first_to_know { return; }
    if !me.can_attack(hero()) { return close_in(me, hero().pos, params.strides); }
    if params.aims && !me.recall("aimed", false) {
        me.remember("aimed", true);
        say(text("{who} takes aim.", #{ who: me }), "warning");
        return;
    }
    me.remember("aimed", false);
    if params.gun_range > 1 {
        show_flight("bullet", me, hero());
        sound("shot");
    }
    me.attack(hero());
}

fn close_in(me, cell, strides) {
    for stride in 0..strides { beat::stride(me, cell); }
}

fn search(me, strides) {
    let cell = me.last_seen;
    if strides == 0 { return senses::face(me, cell); }
    if me.distance(cell) <= 1 && me.recall("searched", ()) != cell {
        me.remember("searched", cell);
        return senses::face(me, cell);
    }
    // Having arrived, it lingers on each view long enough to be crept up on.
    if me.distance(cell) <= 1 {
        if tally::of("turns") % 3 == 0 { senses::turn_clockwise(me); }
        return;
    }
    close_in(me, cell, if alarm::is_on() { strides } else { 1 });
}

fn withdraw(me) {
    let barracks = level().recall("barracks", me.pos);
    if me.distance(barracks) <= 1 || !hero().sees(me) { me.remove(); } else { beat::stride(me, barracks); }
}
