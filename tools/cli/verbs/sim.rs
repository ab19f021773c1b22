//! `delvers sim`.

use crate::{
    arguments::{BotName, Sim},
    output::{Failure, note_diagnostics, result},
};
use delvers_workbench::{
    Style,
    sim::{Plan, Summary, simulate},
};
use indicatif::ProgressBar;

pub fn sim(arguments: &Sim) -> Result<(), Failure> {
    let (rules, _) = super::load(&arguments.mods)?;
    let style = match arguments.bot {
        BotName::Careful => Style::Careful,
        BotName::Reckless => Style::Reckless,
    };
    let stats = || rules.content().game().stat_names().map(|stat| &**stat);
    if let Some(unknown) = arguments.favour.as_deref().filter(|wanted| !stats().any(|stat| stat == *wanted)) {
        let help = delvers_content::suggest(unknown, stats());
        return Err(Failure::WrongCall(format!("the game has no stat `{unknown}` to favour; {help}")));
    }
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let plan = Plan {
        runs: arguments.runs,
        first_seed: arguments.seed,
        style,
        favourite: arguments.favour.as_deref().map(Into::into),
        jobs: arguments.jobs.map_or_else(cores, usize::from),
    };
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(plan.runs);
    let summary = simulate(&rules, &plan, || progress.inc(1))
        .map_err(|error| Failure::Error(format!("no thread could be started: {error}")))?;
    progress.finish_and_clear();
    note_diagnostics(&summary.errors);
    let printed = if arguments.json { result(serde_json::json!(summary)) } else { result(describe(&summary)) };
    if summary.script_errors > 0 { Err(Failure::Reported) } else { printed }
}

fn describe(summary: &Summary) -> String {
    const MOST_LISTED: usize = 10;
    let Summary { runs, wins, deaths, stalls, script_errors, turns, .. } = *summary;
    let percent = |count: u64| format!("{:.1}%", count as f64 * 100.0 / runs as f64);
    let mut lines = vec![
        format!(
            "{runs} runs: {wins} won ({}), {deaths} died, {stalls} stalled; {script_errors} script errors",
            percent(wins)
        ),
        format!("{} turns a run\n", turns / runs),
        format!("{:<28}{:>9}{:>8}", "level", "cleared", "deaths"),
    ];
    let deaths_in = |level: &String| summary.died_in.get(level).copied().unwrap_or(0);
    lines.extend(
        summary
            .cleared
            .iter()
            .map(|(level, &count)| format!("{level:<28}{:>9}{:>8}", percent(count), deaths_in(level))),
    );
    let [killers, effects, endings] = [&summary.slain_by, &summary.died_with, &summary.endings].map(|counts| {
        let mut counts: Vec<(&String, &u64)> = counts.iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts.iter().take(MOST_LISTED).map(|(name, count)| format!("{name} {count}")).collect::<Vec<String>>()
    });
    let stalled: Vec<String> = summary.stalled_seeds.iter().take(MOST_LISTED).map(u64::to_string).collect();
    for (title, list) in [
        ("slain by", &killers),
        ("died with", &effects),
        ("endings", &endings),
        ("never used", &summary.never_used),
        ("stalled seeds", &stalled),
    ] {
        lines.extend((!list.is_empty()).then(|| format!("\n{title}: {}", list.join(", "))));
    }
    lines.join("\n")
}
