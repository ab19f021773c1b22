//! `delvers sim`.

mod text;

use crate::{
    arguments::{BotName, Sim},
    bot_options::{cores, thread_error},
    output::{Failure, note, note_diagnostics, plain_lines, print_line},
    places,
    writing::write_result,
};
use delvers_content::printable;
use delvers_host::{Load, ModLoader};
use delvers_lab::sim::{Plan, Report, Side, SimScope, Study};
use delvers_world::Rules;
use indicatif::ProgressBar;
use serde_json::json;
use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::channel,
    },
};

pub fn sim(arguments: &Sim) -> Result<(), Failure> {
    let sides = [Some(arguments.mods.clone()), arguments.bot_options.changed_mods(&arguments.mods)];
    let loaders = sides.iter().flatten().map(|mods| ModLoader::new(places::search(mods)));
    let is_stale = Arc::new(AtomicBool::new(false));
    let mut simulator = Simulator { arguments, is_stale: is_stale.clone(), scope: None, earlier: None };
    if !arguments.watch {
        return simulator.run_studies(&loaders.map(|mut loader| loader.load()).collect::<Vec<_>>());
    }
    let (sender, reloads) = channel();
    let watch = |(side, loader): (usize, ModLoader)| {
        let (sender, is_stale) = (sender.clone(), is_stale.clone());
        loader.watch(move |load| {
            is_stale.store(true, Ordering::Relaxed);
            _ = sender.send((side, load));
        })
    };
    let (mut loads, _watches): (Vec<Load>, Vec<_>) = loaders.enumerate().map(watch).unzip();
    loop {
        match simulator.run_studies(&loads) {
            Ok(()) | Err(Failure::Reported) => note(super::WATCHING),
            Err(other) => return Err(other),
        }
        let next = reloads.recv().ok();
        is_stale.store(false, Ordering::Relaxed);
        next.into_iter().chain(reloads.try_iter()).for_each(|(side, load)| loads[side] = load);
    }
}

/// Runs studies, and holds the state that lasts between them under `--watch`.
struct Simulator<'a> {
    arguments: &'a Sim,
    /// Set when a file is saved during the current study.
    is_stale: Arc<AtomicBool>,
    /// The cached scope, so that every study under `--watch` uses the same heroes.
    scope: Option<SimScope>,
    /// The baseline for `--against`, or else the previous study.
    earlier: Option<Study>,
}

impl Simulator<'_> {
    /// Runs the studies and prints the report. `loads` has the mods' load, then the load with `--against`, if given.
    fn run_studies(&mut self, loads: &[Load]) -> Result<(), Failure> {
        let (Sim { runs, seed, jobs, bot_options, .. }, first) = (self.arguments, &loads[0]);
        let last = loads.iter().find(|load| load.rules.is_none()).unwrap_or(&loads[loads.len() - 1]);
        note_diagnostics(&last.diagnostics);
        let (baseline, rules) = first.rules.as_ref().zip(last.rules.as_ref()).ok_or(Failure::Reported)?;
        let plan = Plan {
            runs: *runs,
            first_seed: *seed,
            jobs: jobs.map_or_else(cores, usize::from),
            ..bot_options.plan(rules)?
        };
        let has_level =
            |scope: &SimScope| scope.level().is_none_or(|it| baseline.content().has(it) && rules.content().has(it));
        let scope =
            self.scope.take().filter(has_level).map_or_else(|| bot_options.scope(baseline, rules, &plan), Ok)?;
        let scope = &*self.scope.insert(scope);

        let is_compared = bot_options.against.is_some();
        let needs_baseline = is_compared && self.earlier.as_ref().is_none_or(|it| !Arc::ptr_eq(it.rules(), baseline));
        if is_compared && baseline.content().hash() == rules.content().hash() {
            note(
                "note: both sides have the same files; --against takes a mod that is not in use, or an edited copy of one",
            );
        }
        // The bar draws on standard error, and only if that is a terminal.
        let progress = ProgressBar::new(plan.runs.saturating_mul(1 + u64::from(needs_baseline)));
        let study = |rules: &Arc<Rules>| {
            let should_continue = || {
                progress.inc(1);
                !self.is_stale.load(Ordering::Relaxed)
            };
            Study::make(rules, &plan, scope, should_continue).map_err(thread_error)
        };
        if needs_baseline {
            self.earlier = study(baseline)?;
        }
        let subject = if is_compared && self.earlier.is_none() { None } else { study(rules)? };
        progress.finish_and_clear();
        let subject = subject.ok_or(Failure::Reported)?;
        let published = print_report(self.arguments, scope, self.earlier.as_ref(), &subject);
        if !is_compared {
            self.earlier = Some(subject);
        }
        published
    }
}

/// Formats a path for a label. A path such as `.` is shown as its folder's name.
fn shown(path: &Path) -> String {
    let canonical = path.canonicalize().ok().filter(|_| path.file_name().is_none());
    canonical.as_deref().and_then(Path::file_name).unwrap_or(path.as_os_str()).display().to_string()
}

fn print_report(arguments: &Sim, scope: &SimScope, baseline: Option<&Study>, subject: &Study) -> Result<(), Failure> {
    let Sim { runs, seed, bot_options, mods, .. } = arguments;
    let (before, after) = match &bot_options.against {
        Some(path) => {
            let replaced =
                bot_options.changed_mods(mods).and_then(|kept| mods.paths.iter().find(|it| !kept.paths.contains(it)));
            let before = replaced.map_or(format!("Without {}", shown(path)), |copy| format!("With {}", shown(copy)));
            (before, format!("With {}", shown(path)))
        }
        None if baseline.is_some() => ("Before the save".into(), "After it".into()),
        None => (String::new(), "As it is".into()),
    };
    let bot = if matches!(bot_options.bot, BotName::Careful) { "careful" } else { "reckless" };
    let favouring = bot_options.favour.as_ref().map(|stat| format!(", favouring {stat}")).unwrap_or_default();
    let place = scope.describe().map(|it| format!(": {it}")).unwrap_or_default();
    let report = Report {
        method: format!("The {bot} bot{favouring}, on {runs} seeds from {seed}{place}."),
        won: if scope.level().is_some() { "cleared" } else { "won" },
        baseline: baseline.map(|study| Side {
            label: before,
            study,
            replay_command: bot_options.against.as_ref().map(|_| bot_options.replay_command(mods, false)),
        }),
        subject: Side { label: after, study: subject, replay_command: Some(bot_options.replay_command(mods, true)) },
    };
    note_diagnostics(&subject.summary().errors);
    if let Some(baseline) = baseline.filter(|_| arguments.watch && bot_options.against.is_none()) {
        subject
            .rules()
            .content()
            .changes_since(baseline.rules().content())
            .iter()
            .for_each(|it| note(printable(&it.to_string())));
    }
    let mut printed = if arguments.json {
        let mut json = json!(subject.summary());
        if let Some(baseline) = baseline {
            (json["baseline"], json["comparison"]) = (json!(baseline.summary()), json!(report.comparison()));
        }
        print_line(json)
    } else {
        print_line(plain_lines(&text::describe(&report)))
    };
    if let Some(path) = &arguments.html {
        printed = write_result(path, report.to_html().as_bytes(), subject.rules().content()).and(printed);
    }
    printed.and(if subject.summary().script_errors > 0 { Err(Failure::Reported) } else { Ok(()) })
}
