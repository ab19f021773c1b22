//! `delvers tune`.

use crate::{
    arguments::Tune,
    output::{Failure, note, note_diagnostics, plain_lines, print_line, table, thread_error},
    patching::Patcher,
    progress::{RunProgress, outcome_of_studies},
};
use delvers_lab::sim::{Assignment, Goal, Tuning};
use serde_json::json;

pub fn tune(arguments: &Tune) -> Result<(), Failure> {
    let Tune { range: (path, values), win, runs, batch, bot_options, .. } = arguments;
    bot_options.check_effort()?;
    let patcher = Patcher::new(&arguments.mods, &bot_options.set)?;
    let (path, (_, rules)) = (patcher.path(path)?, patcher.load(None)?);
    let assignment = |value: &str| Assignment { path: path.clone(), value: value.into() };
    let rules_for = |value: &str| patcher.load(Some(assignment(value))).map(|(_, rules)| rules);
    values.extremes().try_for_each(|value| rules_for(&value).map(drop))?;
    let setup = bot_options.setup(rules.content())?;

    let scope = bot_options.scope(&patcher.unpatched, &rules, batch.threads())?;
    let progress = RunProgress::until_ctrl_c();
    let present = patcher.present_value(&path).and_then(|value| values.nearest_to(&value));
    let goal = Goal { values, present, win_rate: *win, runs: *runs };
    let tuning = Tuning::search(&batch.lab(&scope, &progress), &setup, &goal, rules_for).map_err(thread_error)??;
    let is_interrupted = progress.finish();
    let tuning = tuning.ok_or(Failure::Interrupted).inspect_err(|_| note("No run had ended yet."))?;
    let (errors, outcome) = outcome_of_studies(&tuning.studies, is_interrupted);
    note_diagnostics(&errors);

    let patch = assignment(&tuning.value).patch();
    if arguments.json {
        let mut json = json!(tuning.nearest);
        (json["on_target"], json["patch"], json["tried"]) =
            (tuning.is_on_target().into(), patch.into(), json!(tuning.tried));
        if is_interrupted {
            json["interrupted"] = true.into();
        }
        return print_line(json).and(outcome);
    }
    let rows = tuning.tried.iter().map(|point| [vec![point.label()], point.figures().into()].concat());
    let paragraphs = [
        tuning.conclusion(scope.won()) + if is_interrupted { " The search was interrupted." } else { "" },
        table(&["value", "runs", scope.won(), "95% interval", "damage"], rows).join("\n"),
        bot_options.method(tuning.nearest.runs, batch, &scope),
        if tuning.is_in_vain() { String::new() } else { patch },
    ];
    print_line(plain_lines(paragraphs.join("\n\n").trim_end())).and(outcome)
}
