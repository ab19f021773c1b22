// Scores, ranks and experience. They live in the profile, so that a failed mission loses nothing but itself.

import "campaign/missions" as missions;
import "field/tally" as tally;

const RANKS = [
    #{ letter: "S", least_score: 95 },
    #{ letter: "A", least_score: 80 },
    #{ letter: "B", least_score: 60 },
    #{ letter: "C", least_score: 40 },
    #{ letter: "D", least_score: 0 },
];
const PER_LEVEL = 100;
const PER_SECONDARY = 25;

fn agent_level() {
    1 + profile().recall("experience", 0) / PER_LEVEL
}

fn toward_next_level() {
    [profile().recall("experience", 0) % PER_LEVEL, PER_LEVEL]
}

// Every completion of a mission, oldest first.
fn of(mission) {
    profile().recall("records", #{}).get(mission.site) ?? []
}

fn best_score(mission) {
    let best = -1;
    for report in of(mission) { best = max(best, report.score); }
    best
}

fn rank(score) {
    for step in RANKS {
        if score >= step.least_score { return step.letter; }
    }
}

fn rank_sprite(score) {
    `rank_${rank(score).to_lower()}`
}

// What each figure takes from a score of 100.
fn penalties(report, mission) {
    #{
        turns: min(30, max(0, report.turns - mission.par + 4) / 5),
        alerts: 15 * report.alerts,
        kills: 6 * report.kills,
        objectives: 10 * (mission.objectives.len() - report.done.len()),
    }
}

// How the mission under way has gone so far.
fn report_on(mission) {
    let report = #{ done: [], captured: level().recall("captured", false) };
    for key in ["turns", "alerts", "kills", "knockouts"] { report[key] = tally::of(key); }
    for name in mission.objectives.keys() {
        if missions::is_done(mission, name) { report.done.push(name); }
    }
    report.score = 100;
    for penalty in penalties(report, mission).values() { report.score = max(0, report.score - penalty); }
    report
}

// Only firsts earn experience, so no amount of replaying opens a mission ahead of the story.
fn experience_for(report, mission) {
    let earlier = of(mission);
    let known = [];
    for other in earlier { known += other.done; }
    let gained = if earlier.is_empty() { mission.experience } else { 0 };
    for name in missions::objectives(mission, true) {
        if name in report.done && !(name in known) { gained += PER_SECONDARY; }
    }
    gained
}

fn file_report(mission) {
    let report = report_on(mission);
    let before = agent_level();
    report.experience = experience_for(report, mission);
    profile().remember("experience", profile().recall("experience", 0) + report.experience);
    report.is_promotion = agent_level() > before;
    let records = profile().recall("records", #{});
    records[mission.site] = of(mission) + [report];
    profile().remember("records", records);
    run().remember("selected", mission.site);
    run().remember("is_debrief_due", true);
}
