//! Turns the bot flags that `sim` and `replay` share into a plan and a scope.

use crate::{
    arguments::{BotName, BotOptions, Mods},
    loading::level_named,
    output::{Failure, quoted},
};
use delvers_content::{defs::Kind, suggest};
use delvers_host::disk;
use delvers_lab::{
    Style,
    sim::{Plan, SimScope},
};
use delvers_world::Rules;
use std::{path::PathBuf, sync::Arc};

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn thread_error(error: std::io::Error) -> Failure {
    Failure::Error(format!("no thread could be started: {error}"))
}

impl BotOptions {
    /// Returns `mods` plus the `--against` mod, which replaces any mod with the same id. `None` without that flag.
    pub fn changed_mods(&self, mods: &Mods) -> Option<Mods> {
        let id_of = |path: &PathBuf| disk::location(path.clone()).mod_id();
        let (against, mut changed) = (self.against.as_ref()?, mods.clone());
        let id = id_of(against);
        changed.paths.retain(|path| id.is_none() || id_of(path) != id);
        Some(changed.and([against]))
    }

    /// Returns the plan for a single run on seed 0.
    pub fn plan(&self, rules: &Rules) -> Result<Plan, Failure> {
        let stats = || rules.content().game().stat_names().map(|stat| &**stat);
        if let Some(unknown) = self.favour.as_deref().filter(|wanted| !stats().any(|stat| stat == *wanted)) {
            let help = suggest(unknown, stats());
            return Err(Failure::Usage(format!("the game has no stat `{unknown}` to favour; {help}")));
        }
        let style = match self.bot {
            BotName::Careful => Style::Careful,
            BotName::Reckless => Style::Reckless,
        };
        Ok(Plan { runs: 1, first_seed: 0, style, favourite: self.favour.as_deref().map(Into::into), jobs: cores() })
    }

    /// Returns the scope for `--level`. Both sides use the baseline's heroes, so that only the level differs.
    pub fn scope(&self, baseline: &Arc<Rules>, changed: &Rules, plan: &Plan) -> Result<SimScope, Failure> {
        let Some(text) = &self.level else { return Ok(SimScope::default()) };
        let level = level_named(text, changed.content())?;
        if baseline.content().resolve_cli_id(Kind::Levels, level.as_str()).is_err() {
            let help = "use --mod to study it alone, or compare whole runs";
            return Err(Failure::Usage(format!("without --against there is no `{level}` to compare with; {help}")));
        }
        SimScope::on_level(level, baseline, plan).map_err(thread_error)
    }

    /// Returns the command that replays the end of a run, without its `--seed`.
    pub fn replay_command(&self, mods: &Mods, is_changed: bool) -> String {
        let mut words = vec!["delvers replay --from -30".to_owned()];
        words.extend(mods.game.iter().map(|game| format!("--game {}", quoted(game))));
        words.extend(mods.paths.iter().map(|path| format!("--mod {}", quoted(path))));
        words.extend(self.against.iter().filter(|_| is_changed).map(|path| format!("--against {}", quoted(path))));
        words.extend(self.level.iter().map(|level| format!("--level {}", quoted(level))));
        words.extend(matches!(self.bot, BotName::Reckless).then(|| "--bot reckless".into()));
        words.extend(self.favour.iter().map(|stat| format!("--favour {}", quoted(stat))));
        words.join(" ")
    }
}
