// The words and figures shown after a mission, whether it was completed or failed.

import "campaign/missions" as missions;
import "campaign/records" as records;
import "stealth/senses" as senses;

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
    if senses::worn_uniform_bonus() <= 0 {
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
