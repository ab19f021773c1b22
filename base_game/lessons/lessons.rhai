// Script of the system `lessons`: notices the moment at which each lesson first matters.

import "lessons/teacher" as teacher;
import "runes/pouch" as pouch;

// The lessons about the ground, the most dangerous first.
const GROUND = ["chasm", "keg", "tinder", "water"];

fn on_wake(me) {
    // An elite is a lesson of its own.
    if turn() > this.early || !me.hostile || teacher::is_pausing() || !hero().sees(me) || me.rule("is_elite", false) {
        return;
    }
    let topics = global::GROUND.filter(|topic| !teacher::is_taught(topic));
    let cells = me.square(this.near);
    for topic in topics {
        for cell in cells {
            if shows(cell, topic) && cell.is_explored() {
                teacher::teach_now(topic);
                return;
            }
        }
    }
}

fn shows(cell, topic) {
    switch topic {
        "chasm" => cell.terrain_at() == "base:chasm",
        "keg" => cell.ground_has_tag("explosive"),
        "tinder" => cell.ground_has_tag("grassy") || cell.ground_has_tag("oily"),
        "water" => cell.ground_has_tag("wet"),
    }
}

fn on_elite_seen(me) {
    teacher::teach_soon("elite");
}

fn on_effect_start(me, e) {
    if me.is_hero && e.effect == "base:alight" {
        teacher::teach_now("alight");
    }
}

// A rune is set on the way between two levels, where a prompt would cover the hint.
fn on_arrive(hero) {
    if pouch::owned().some(|id| pouch::slot_of(id) != ()) {
        teacher::teach_soon("rune");
    }
    if level_id() == this.shutter_level && hero.rule("lantern_burns_oil", false) {
        teacher::teach_soon("shutter");
    }
}

fn on_unequip(me, e) {
    if me.is_hero && !e.copy.affixes.is_empty() && has_runes() && pouch::count_owned(e.copy.affixes) > 0 {
        teacher::teach_soon("runes_off");
    }
}

fn on_lesson_gap_over(hero) {
    teacher::teach_waiting();
}

fn has_runes() {
    !pouch::sockets().is_empty()
}

// For the guide.
fn rule_runes_are_in_play(hero, are) {
    has_runes()
}
