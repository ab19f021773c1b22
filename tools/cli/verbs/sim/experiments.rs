//! `sim --sweep` and `sim --worth`.

use super::publish::{Results, publish};
use crate::{
    arguments::Sim,
    bot_options::EFFORT_NEEDS_TACTICIAN,
    output::{Failure, thread_error},
    patching::Patcher,
    progress::RunProgress,
};
use delvers_lab::{
    Style,
    sim::{Assignment, Experiment, Setup, Study, Sweep, Values, Worth},
};
use delvers_world::Rules;
use std::sync::Arc;

/// What is swept, and a study for each value but the one that the game has already.
struct Swept {
    path: String,
    values: Vec<(String, Option<Study>)>,
}

pub fn run(arguments: &Sim) -> Result<(), Failure> {
    let Sim { runs, batch, bot_options, .. } = arguments;
    if arguments.sweep.as_ref().is_none_or(|(path, _)| path != "bot") {
        bot_options.check_effort()?;
    }
    let patcher = Patcher::new(&arguments.mods, &bot_options.set)?;
    let (_, rules) = patcher.load(None)?;
    let setup = bot_options.setup(rules.content())?;
    let swept = arguments.sweep.as_ref().map(|(path, values)| match path.as_str() {
        "bot" | "effort" => sweep_of_bots(path, values, &rules, &setup),
        _ => sweep_of_field(path, values, &patcher, &setup),
    });
    let swept = swept.transpose()?;

    let scope = bot_options.scope(&patcher.unpatched, &rules, batch.threads())?;
    let (progress, mut subject) = (RunProgress::until_ctrl_c(), Study::new(&rules, setup));
    let lab = batch.lab(&scope, &progress);
    let sweep = swept.map(|it| Sweep::play(&lab, it.path, &mut subject, it.values, *runs).map(Experiment::Sweep));
    let worth = arguments.worth.map(|subjects| Worth::play(&lab, subjects, &mut subject, *runs).map(Experiment::Worth));
    let experiment = sweep.or(worth).transpose().map_err(thread_error)?;
    let (is_interrupted, experiment) = (progress.finish(), experiment.as_ref());
    publish(arguments, &Results { scope: &scope, baseline: None, subject: &subject, experiment, is_interrupted })
}

fn sweep_of_field(path: &str, values: &Values, patcher: &Patcher, setup: &Setup) -> Result<Swept, Failure> {
    let path = patcher.path(path)?;
    let present = patcher.present_value(&path);
    let study_of = |value: String| {
        let assignment = Assignment { path: path.clone(), value: value.clone() };
        let loaded = (present.as_ref() != Some(&value)).then(|| patcher.load(Some(assignment))).transpose()?;
        Ok((value, loaded.map(|(_, rules)| Study::new(&rules, setup.clone()))))
    };
    Ok(Swept { values: values.iter().map(study_of).collect::<Result<_, Failure>>()?, path: path.to_string() })
}

/// `path` is `bot` or `effort`.
fn sweep_of_bots(path: &str, values: &Values, rules: &Arc<Rules>, usual: &Setup) -> Result<Swept, Failure> {
    let study_of = |value: String| {
        let mut setup = usual.clone();
        match path {
            "bot" => setup.bot.style = value.parse()?,
            _ if usual.bot.style != Style::Tactician => return Err(EFFORT_NEEDS_TACTICIAN.into()),
            _ => setup.bot.effort = value.parse()?,
        }
        Ok((value, (setup != *usual).then(|| Study::new(rules, setup))))
    };
    let values = values.iter().map(study_of).collect::<Result<_, String>>().map_err(Failure::Usage)?;
    Ok(Swept { path: path.into(), values })
}
