//! Puts the results of `sim` together as a report, and prints or writes it.

use super::text;
use crate::{
    arguments::Sim,
    output::{Failure, note, note_diagnostics, plain_lines, print_line},
    progress::outcome_of_studies,
    writing::write_result,
};
use delvers_content::printable;
use delvers_lab::sim::{Experiment, Report, Side, SimScope, Study};
use serde_json::{Value, json};
use std::path::Path;

pub struct Results<'a> {
    pub scope: &'a SimScope,
    pub baseline: Option<&'a Study>,
    pub subject: &'a Study,
    pub experiment: Option<&'a Experiment>,
    pub is_interrupted: bool,
}

/// Formats a path for a label. A path such as `.` is shown as its folder's name.
fn shown(path: &Path) -> String {
    let canonical = path.canonicalize().ok().filter(|_| path.file_name().is_none());
    canonical.as_deref().and_then(Path::file_name).unwrap_or(path.as_os_str()).display().to_string()
}

fn report_of<'a>(arguments: &Sim, results: &Results<'a>) -> Report<'a> {
    let (Sim { batch, bot_options, mods, .. }, &Results { scope, baseline, subject, experiment, .. }) =
        (arguments, results);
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
    Report {
        method: bot_options.method(subject.summary().runs, batch, scope),
        won: scope.won(),
        baseline: baseline.map(|study| Side {
            label: before,
            study,
            replay_command: bot_options.against.as_ref().map(|_| bot_options.replay_command(mods, false)),
        }),
        subject: Side { label: after, study: subject, replay_command: Some(bot_options.replay_command(mods, true)) },
        experiment,
        is_interrupted: results.is_interrupted,
    }
}

fn json_of(report: &Report<'_>) -> Value {
    let mut json = json!(report.subject.study.summary());
    json["findings"] = json!(report.findings());
    if let Some(baseline) = &report.baseline {
        (json["baseline"], json["comparison"]) = (json!(baseline.study.summary()), json!(report.comparison()));
        json["baseline"]["findings"] = json!(baseline.study.findings());
    }
    match report.experiment {
        Some(Experiment::Sweep(sweep)) => json["sweep"] = json!(sweep.points),
        Some(Experiment::Worth(worth)) => json["worth"] = json!(worth.rows),
        None => {}
    }
    if report.is_interrupted {
        json["interrupted"] = true.into();
    }
    json
}

pub fn publish(arguments: &Sim, results: &Results<'_>) -> Result<(), Failure> {
    let Results { baseline, subject, experiment, is_interrupted, .. } = *results;
    if baseline.into_iter().chain([subject]).any(|study| study.summary().runs == 0) {
        note("No run had ended yet.");
        return Err(Failure::Interrupted);
    }
    let studies = [subject].into_iter().chain(experiment.map_or(&[][..], Experiment::studies));
    let (errors, outcome) = outcome_of_studies(studies, is_interrupted);
    note_diagnostics(&errors);
    if let Some(baseline) = baseline.filter(|_| arguments.watch && arguments.bot_options.against.is_none()) {
        let changes = subject.rules().content().changes_since(baseline.rules().content());
        changes.iter().for_each(|it| note(printable(&it.to_string())));
    }
    let report = report_of(arguments, results);
    let mut printed = match arguments.json {
        true => print_line(json_of(&report)),
        false => print_line(plain_lines(&text::describe(&report))),
    };
    if let Some(path) = &arguments.html {
        printed = write_result(path, report.to_html().as_bytes(), subject.rules().content()).and(printed);
    }
    printed.and(outcome)
}
