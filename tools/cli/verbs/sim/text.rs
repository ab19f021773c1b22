//! A study's report, for the terminal.

use delvers_lab::sim::{Change, Comparison, Report, Summary, Verdict};

const MAX_LISTED: usize = 10;

pub fn describe(report: &Report<'_>) -> String {
    let summary = report.subject.study.summary();
    let mut lines = match report.baseline.as_ref().zip(report.comparison()) {
        Some((baseline, comparison)) => {
            let sides = [baseline, &report.subject]
                .map(|it| format!("{}: {}", it.label, counts(it.study.summary(), report.won)));
            [sides.into(), changes(&comparison, summary, report.won)].concat()
        }
        None => describe_single(summary, report.won),
    };
    lines.push(format!("\n{}\n{}", report.method, report.conclusion()));
    let commonest = summary.fallen.iter().rev().max_by_key(|death| summary.slain_by.get(&death.slain_by));
    lines.extend(
        commonest
            .zip(report.subject.replay_command.as_ref())
            .map(|(death, command)| format!("To watch a death by {}: {command} --seed {}", death.slain_by, death.seed)),
    );
    lines.join("\n")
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
    let mut lines = vec![
        counts(summary, won),
        format!("{} turns a run\n", summary.turns / summary.runs),
        format!("{:<28}{:>9}{:>8}", "level", "cleared", "deaths"),
    ];
    lines.extend(summary.cleared.iter().map(|(level, &count)| {
        format!("{level:<28}{:>9}{:>8}", percent(count, summary), summary.died_in.get(level).unwrap_or(&0))
    }));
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
