// The words and figures shown before a mission: the agent's standing, the orders and earlier completions.

import "campaign/missions" as missions;
import "campaign/records" as records;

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

fn rule_service_record(hero, value) {
    let lines = [];
    for mission in missions::in_order() {
        let best = records::best_score(mission);
        if best >= 0 { lines.push(#{ label: mission.name, value: records::rank(best), tone: "accent" }); }
    }
    lines
}
