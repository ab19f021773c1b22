//! Trying the draft out: pictures of its levels, its scenarios, and a study by the bot.

use crate::shipping::rules_of;
use delvers_analysis::Project;
use delvers_lab::sim::{Lab, Report, Setup, Side, SimScope, Study};
use delvers_view::App;
use delvers_web::Reply;
use delvers_workbench::scenario;
use delvers_world::{Rules, Start, World};
use serde_json::{Value, json};
use std::sync::Arc;

pub(crate) fn map(rules: &Arc<Rules>, level: &str, seed: u64) -> Result<Reply, String> {
    let start = Start { seed, level: Some(rules.content().find(level, "")?), ..Start::default() };
    let canvas = App::from_world(World::start(rules.clone(), &start)).paint_whole_level();
    Ok(Reply::new(&json!({ "width": canvas.size().w, "height": canvas.size().h }), canvas.bytes().into()))
}

/// Runs the scenarios of the mod at `root`.
pub(crate) fn test(project: &mut Project, root: &str) -> Result<Value, String> {
    let load = project.load();
    let (rules, folder) = (rules_of(&load)?, format!("{root}/"));
    let files = load.scenarios.iter().filter(|file| file.shown.starts_with(&folder));
    let verdicts = files.flat_map(|file| scenario::run_file(file, &rules));
    Ok(verdicts.map(|it| json!({ "name": it.name, "problems": project.problems(&it.faults) })).collect())
}

/// A study that grows with each request, so that the page can show it as it does, and can stop it.
pub(crate) struct GrowingStudy {
    scope: SimScope,
    study: Study,
}

impl GrowingStudy {
    pub fn new(project: &mut Project, level: Option<&str>) -> Result<Self, String> {
        let (rules, setup) = (rules_of(&project.load())?, Setup::default());
        let level = level.map(|id| rules.content().find(id, "")).transpose()?;
        let scope = level.map(|level| SimScope::on_level(level, &rules, &setup.bot, 1)).transpose();
        Ok(Self { scope: scope.map_err(|it| it.to_string())?.unwrap_or_default(), study: Study::new(&rules, setup) })
    }

    pub fn grow_to(&mut self, runs: u64) -> Result<Value, String> {
        let lab = Lab { scope: &self.scope, first_seed: 0, jobs: 1, progress: &() };
        lab.play([&mut self.study], runs).map_err(|error| error.to_string())?;
        let place = self.scope.describe().map(|it| format!(": {it}")).unwrap_or_default();
        let report = Report {
            method: format!("The careful bot, on {runs} seeds from 0{place}."),
            won: self.scope.won(),
            baseline: None,
            subject: Side { label: "As it is".into(), study: &self.study, replay_command: None },
            experiment: None,
            is_interrupted: false,
        };
        Ok(json!({ "conclusion": report.conclusion(), "page": report.to_html() }))
    }
}
