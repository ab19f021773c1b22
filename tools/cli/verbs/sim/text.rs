//! A study's report, for the terminal.

use crate::output::table;
use delvers_lab::sim::{
    Change, Comparison, Experiment, LevelFigures, Point, Report, Summary, Sweep, Verdict, Worth, WorthRow,
};
use std::ops::RangeInclusive;

const MAX_LISTED: usize = 10;

pub fn describe(report: &Report<'_>) -> String {
    let summary = report.subject.study.summary();
    let findings = report.findings().into_iter().map(|finding| finding.text).chain(report.unmet_orders());
    let mut lines: Vec<String> =
        [report.conclusion()].into_iter().chain(findings.map(|it| format!("- {it}"))).collect();
    lines.push(String::new());
    lines.extend(match (report.baseline.as_ref().zip(report.comparison()), report.experiment) {
        (Some((baseline, comparison)), _) => {
            let sides = [baseline, &report.subject]
                .map(|it| format!("{}: {}", it.label, counts(it.study.summary(), report.won)));
            [sides.into(), changes(&comparison, summary, report.won)].concat()
        }
        (_, Some(Experiment::Sweep(sweep))) => describe_sweep(sweep, report.won),
        (_, Some(Experiment::Worth(worth))) if !worth.rows.is_empty() => describe_worth(worth),
        (None, _) => describe_single(summary, report.won),
    });
    lines.push(format!("\n{}", report.method));
    let commonest = summary.fallen.iter().rev().max_by_key(|death| summary.slain_by.get(&death.slain_by));
    lines.extend(
        commonest
            .zip(report.subject.replay_command.as_ref())
            .map(|(death, command)| format!("To watch a death by {}: {command} --seed {}", death.slain_by, death.seed)),
    );
    let stall = summary.stalled_seeds.first().zip(report.subject.replay_command.as_ref());
    lines.extend(stall.map(|(seed, command)| format!("To watch a stall: {command} --seed {seed}")));
    lines.join("\n")
}

fn describe_sweep(sweep: &Sweep, won: &str) -> Vec<String> {
    let row = |(index, point): (usize, &Point)| {
        let verdict = match point.comparison.filter(|_| sweep.present != Some(index)) {
            Some(change) => [change.figures()[2].clone(), change.verdict.to_string()],
            None => [String::new(), "as it is".into()],
        };
        [vec![point.label()], point.figures().into(), verdict.into()].concat()
    };
    table(&["value", "runs", won, "interval", "damage", "points", ""], sweep.points.iter().enumerate().map(row))
}

fn describe_worth(worth: &Worth) -> Vec<String> {
    let row = |row: &WorthRow| {
        let [.., points, interval] = row.wins.figures();
        vec![row.id.clone(), row.runs.to_string(), points, interval, row.damage_figure(), row.verdict()]
    };
    let rows = table(&[worth.subjects.name(), "runs", "points", "interval", "damage", ""], worth.rows.iter().map(row));
    [vec![format!("The change in wins from {}:\n", worth.subjects.meaning())], rows].concat()
}

fn describe_levels(summary: &Summary) -> Vec<String> {
    let all = LevelFigures::sum(summary.levels.values());
    let named = || {
        let levels = summary.levels.iter().map(|(id, level)| (id.as_str(), level));
        levels.chain((summary.levels.len() > 1).then_some(("all", &all)))
    };
    let figures = named().map(|(id, level)| {
        let cleared = summary.cleared.get(id).map(|&count| percent(count, summary)).unwrap_or_default();
        [vec![id.into(), cleared], level.columns().into()].concat()
    });
    let mut lines = table(&[&["level", "cleared"][..], &LevelFigures::COLUMNS].concat(), figures);

    let ranges = all.hit_ranges();
    let shares = named().filter(|(_, level)| !level.hits.is_empty()).map(|(id, level)| {
        let share = |(_, range): &(String, RangeInclusive<u64>)| match level.hits_of(range.clone()) {
            0 => "-".into(),
            hits => format!("{:.0}%", hits as f64 * 100.0 / level.hits_of(0..=u64::MAX) as f64),
        };
        [id.into()].into_iter().chain(ranges.iter().map(share)).collect()
    });
    if !ranges.is_empty() {
        let headings: Vec<&str> = ["hits that deal"].into_iter().chain(ranges.iter().map(|it| it.0.as_str())).collect();
        lines.extend([String::new()].into_iter().chain(table(&headings, shares)));
    }
    lines
}

fn percent(count: u64, summary: &Summary) -> String {
    format!("{:.1}%", count as f64 * 100.0 / summary.runs as f64)
}

fn counts(summary: &Summary, won: &str) -> String {
    let (Summary { runs, wins, deaths, stalls, script_errors, .. }, share) = (summary, percent(summary.wins, summary));
    format!("{runs} runs: {wins} {won} ({share}), {deaths} died, {stalls} stalled; {script_errors} script errors")
}

fn changes(comparison: &Comparison, summary: &Summary, won: &str) -> Vec<String> {
    let line = |name: &str, [before, after, points, interval]: [String; 4], verdict: &dyn std::fmt::Display| {
        format!("{name:<28}{before:>8}{after:>8}{points:>8}{interval:>17}  {verdict}").trim_end().to_owned()
    };
    let heading = |title: &str| {
        format!("\n{}", line(title, ["before", "after", "points", "95% interval"].map(String::from), &""))
    };
    let row = |name: &str, change: &Change| line(name, change.figures(), &change.verdict);
    let mut lines = vec![heading("runs"), row(won, &comparison.wins)];
    if summary.cleared.len() > 1 {
        lines.push(heading("cleared"));
        lines.extend(summary.cleared.iter().map(|(level, &count)| match comparison.cleared.get(level) {
            Some(change) => row(level, change),
            None => line(level, ["-".into(), percent(count, summary), String::new(), String::new()], &"new"),
        }));
    }
    let killers = comparison.slain_by.iter().enumerate();
    let killers = killers.filter(|(index, (_, change))| *index < MAX_LISTED || change.verdict == Verdict::Clear);
    lines.extend((!comparison.slain_by.is_empty()).then(|| heading("slain by")));
    lines.extend(killers.map(|(_, (killer, change))| row(killer, change)));
    lines
}

fn describe_single(summary: &Summary, won: &str) -> Vec<String> {
    let mut lines = vec![counts(summary, won), format!("{} turns a run\n", summary.turns / summary.runs)];
    lines.extend(describe_levels(summary));
    let [killers, effects, endings] = [&summary.slain_by, &summary.died_with, &summary.endings].map(|counts| {
        let mut counts: Vec<(&String, &u64)> = counts.iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts.iter().take(MAX_LISTED).map(|(name, count)| format!("{name} {count}")).collect::<Vec<String>>()
    });
    let stalled: Vec<String> = summary.stalled_seeds.iter().take(MAX_LISTED).map(u64::to_string).collect();
    // In a study of one level, most items have no chance of being used.
    let unused = if summary.cleared.len() > 1 { &summary.never_used[..] } else { &[] };
    for (title, list) in [
        ("slain by", &killers[..]),
        ("died with", &effects),
        ("endings", &endings),
        ("never used", unused),
        ("stalled seeds", &stalled),
    ] {
        lines.extend((!list.is_empty()).then(|| format!("\n{title}: {}", list.join(", "))));
    }
    lines
}
