// The words on the play screen.

import "combat/shooting" as shooting;
import "field/area" as area;
import "field/bearing" as bearing;
import "field/tally" as tally;
import "gear/recharge" as recharge;
import "stealth/alarm" as alarm;
import "stealth/senses" as senses;

fn rule_in_field(hero, value) { area::here() != () }
fn rule_at_base(hero, value) { area::here() == () }
fn rule_mission_turns(hero, value) { tally::of("turns") }
fn rule_area_name(hero, value) { area::here()?.name }
fn rule_position(hero, value) { `${hero.pos.x}, ${hero.pos.y}` }

fn rule_condition(hero, value) {
    let left = alarm::turns_left();
    let camouflage = senses::camouflage(hero.pos);
    let tone = if camouflage >= 3 { "good" } else if camouflage > 0 { "bright" } else { "warning" };
    let lines = [
        #{ label: "Camouflage", icon: "icon_camo", value: `${camouflage}`, tone: tone },
        if left > 0 { #{ label: "ALARM ends in", icon: "icon_alert", value: `${left}`, tone: "bad" } }
        else { #{ label: "Alerts", icon: "icon_alert", value: `${tally::of("alerts")}`, tone: "bright" } },
    ];
    let heading = bearing::readout();
    if heading == () { lines } else { lines + [heading] }
}

fn slot_label(slot) {
    let held = hero().equipped(slot);
    if held == () { return "Empty"; }
    if slot != "arm" {
        return text("{item} {shots}", #{ item: held, shots: shooting::shots_left(shooting::in_slot(slot)) });
    }
    let turns = recharge::turns_left("arm");
    if turns > 0 { text("Ready in {turns}", #{ turns: turns }) } else { text("{item}", #{ item: held }) }
}

fn rule_first_slot(hero, value) { slot_label("first") }
fn rule_second_slot(hero, value) { slot_label("second") }
fn rule_sidearm_slot(hero, value) { slot_label("sidearm") }
fn rule_arm_slot(hero, value) { slot_label("arm") }

fn rule_vegetation(hero, value) {
    let commonest = #{ count: 0 };
    for plant in (area::here()?.plants ?? #{}).values() {
        if plant.count > commonest.count { commonest = plant; }
    }
    if commonest.count == 0 { return "Plants: none"; }
    let values = #{ plant: prop_at(commonest.sample) };
    if values.plant.has_tag("snow") { text("Cover: {plant}", values) } else { text("Plants: {plant}", values) }
}

fn rule_resources(hero, value) {
    let words = ();
    for cell in area::here()?.resources ?? [] {
        let prop = prop_at(cell);
        if prop == () || !prop.has_tag("resource") { continue; }
        let found = text("{thing}{way}", #{ thing: prop, way: area::arrow_to(cell) });
        words = if words == () { found } else { text("{some}, {more}", #{ some: words, more: found }) };
    }
    if words == () { "Resources: none" } else { text("Resources: {things}", #{ things: words }) }
}

fn rule_enemies_here(hero, value) {
    let present = area::enemies_present();
    if present.is_empty() { return "Enemy: none"; }
    let first = present.find(|enemy| enemy.alertness == "alert") ?? present[0];
    let values = #{ who: first, way: area::arrow_to(first.pos), count: present.len() };
    if present.len() == 1 { text("Enemy: {who}{way}", values) } else { text("{count} enemies: {who}{way}", values) }
}

// The most that anyone present knows.
fn rule_awareness(hero, value) {
    let states = area::enemies_present().map(|enemy| enemy.alertness);
    if "alert" in states { [#{ label: "HAS SEEN YOU", tone: "bad" }] }
    else if "searching" in states { [#{ label: "Is looking for you", tone: "warning" }] }
    else if "unaware" in states { [#{ label: "Has not seen you", tone: "good" }] }
    else { [] }
}
