// The words and figures on the campaign's screens.

import "campaign/missions" as missions;
import "campaign/records" as records;
import "stealth/senses" as senses;

fn rule_agent_level(hero, value) { records::agent_level() }
fn rule_experience(hero, value) { records::toward_next_level() }

fn rule_next_orders(hero, value) {
    for mission in missions::in_order() {
        if mission.opens_at > records::agent_level() {
            return text("New orders at level {level}.", #{ level: mission.opens_at });
        }
    }
    "Every mission is open."
}

fn rule_terrain_scene(hero, value) {
    `scene_${missions::selected()?.terrain ?? "jungle"}`
}

fn rule_terrain(hero, value) {
    let mission = missions::selected();
    if mission == () { return; }
    text("Terrain: {terrain}", #{ terrain: text(missions::terrain_name(mission.terrain), #{}) })
}

fn rule_par(hero, value) { missions::selected()?.par ?? 0 }

fn objective_lines(are_secondary, mark, tone) {
    let mission = missions::selected();
    let lines = [];
    if mission == () { return lines; }
    for name in missions::objectives(mission, are_secondary) {
        let words = text(mission.objectives[name].text, #{});
        lines.push(#{ label: text("{mark} {objective}", #{ mark: mark, objective: words }), tone: tone });
    }
    lines
}

fn rule_primary_objectives(hero, value) { objective_lines(false, "»", "bright") }
fn rule_secondary_objectives(hero, value) { objective_lines(true, "·", "normal") }

// Latest first.
fn rule_completions(hero, value) {
    let mission = missions::selected();
    if mission == () { return []; }
    let lines = [];
    for (report, index) in records::of(mission) {
        let figures = report + #{ number: index + 1, rank: records::rank(report.score) };
        figures.done = report.done.len();
        figures.all = mission.objectives.len();
        lines.insert(0, #{
            label: text("#{number}  Rank {rank}, objectives {done}/{all}", figures),
            text: text("Turns {turns}, alerts {alerts}, kills {kills}", figures),
        });
    }
    if lines.is_empty() { ["Not completed yet."] } else { lines }
}

fn last_report() {
    let mission = missions::selected();
    if mission != () { records::of(mission).get(-1) }
}

fn figure(label, icon, value, penalty) {
    let shown = if penalty > 0 { `${value} (-${penalty})` } else { `${value}` };
    #{ label: label, icon: icon, value: shown, tone: if penalty > 0 { "warning" } else { "bright" } }
}

fn statistics(report, mission, lost) {
    [
        figure(text("Turns (par {par})", #{ par: mission.par }), "icon_clock", report.turns, lost.turns),
        figure("Alerts", "icon_alert", report.alerts, lost.alerts),
        figure("Kills", "icon_skull", report.kills, lost.kills),
        figure("Knockouts", "icon_eye", report.knockouts, 0),
        figure("Objectives", "icon_aim", `${report.done.len()}/${mission.objectives.len()}`, lost.objectives),
    ]
}

fn rule_statistics(hero, value) {
    let report = last_report();
    if report == () { return []; }
    let mission = missions::selected();
    statistics(report, mission, records::penalties(report, mission)) + [
        figure("Score", "icon_level", `${report.score}/100`, 0),
        figure("Experience", "icon_level", `+${report.experience}`, 0),
    ]
}

fn rule_failure(hero, value) {
    if hero.pool("hp") > 0 { "You call it off. Your level and records stand." }
    else { "They get you out, barely. Your level and records stand." }
}

fn rule_failure_advice(hero, value) {
    if senses::uniform_bonus(hero.equipped("uniform"), level().recall("terrain", "")) <= 0 {
        "A uniform that suits the terrain lets you get closer."
    } else if hero.count("smoke_grenade") > 0 {
        "Under fire, a smoke grenade buys time to get away."
    } else {
        "Wait in the plants until a patrol has turned its back."
    }
}

fn rule_failed_statistics(hero, value) {
    let mission = missions::current();
    if mission == () { return []; }
    statistics(records::report_on(mission), mission, #{ turns: 0, alerts: 0, kills: 0, objectives: 0 })
}

fn rule_rank(hero, value) { records::rank(last_report()?.score ?? 0) }
fn rule_rank_badge(hero, value) { records::rank_sprite(last_report()?.score ?? 0) }
fn rule_is_promoted(hero, value) { last_report()?.is_promotion ?? false }

fn rule_service_record(hero, value) {
    let lines = [];
    for mission in missions::in_order() {
        let best = records::best_score(mission);
        if best >= 0 { lines.push(#{ label: mission.name, value: records::rank(best), tone: "accent" }); }
    }
    lines
}
