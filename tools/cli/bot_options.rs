//! Turns the bot flags that `sim`, `tune` and `replay` share into a setup and a scope, and back into words.

use crate::{
    arguments::{Batch, BotOptions, Mods},
    loading::level_named,
    output::{Failure, quoted, thread_error},
};
use delvers_content::{
    Content, Ref,
    defs::{Definition, ItemDef, Kind, PromptDef},
    suggest,
};
use delvers_host::disk;
use delvers_lab::{
    BotSettings, Choice, Style,
    sim::{Lab, Progress, Setup, SimScope},
};
use delvers_world::Rules;
use std::{path::PathBuf, sync::Arc};

pub const EFFORT_NEEDS_TACTICIAN: &str = "only the tactician looks ahead, so an effort needs `--bot tactician`";

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn named<T: Definition>(text: &str, content: &Content) -> Result<Ref<T>, Failure> {
    content.resolve_cli_id(T::KIND, text).and_then(|id| content.find(id.as_str(), "")).map_err(Failure::Usage)
}

fn choice_named(prompt: &str, option: &str, content: &Content) -> Result<Choice, Failure> {
    let prompt: Ref<PromptDef> = named(prompt, content)?;
    let def = &content[&prompt];
    let option = match named::<ItemDef>(option, content) {
        _ if def.options.contains_key(option) => option.into(),
        Ok(item) if def.listing.is_some() => item.as_str().into(),
        // A script names the entries of a listing, so only the runs can tell whether there is such an entry.
        _ if def.listing.is_some() => option.into(),
        _ => {
            let help = suggest(option, def.options.keys().map(|name| &**name));
            return Err(Failure::Usage(format!("the prompt `{prompt}` has no option `{option}`; {help}")));
        }
    };
    Ok(Choice { prompt, option })
}

impl Batch {
    pub fn threads(&self) -> usize {
        self.jobs.map_or_else(cores, usize::from)
    }

    pub fn lab<'a>(&self, scope: &'a SimScope, progress: &'a dyn Progress) -> Lab<'a> {
        Lab { scope, first_seed: self.seed, jobs: self.threads(), progress }
    }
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

    /// Fails if `--effort` is given although no tactician plays.
    pub fn check_effort(&self) -> Result<(), Failure> {
        match self.effort.is_some() && self.bot != Style::Tactician {
            true => Err(Failure::Usage(EFFORT_NEEDS_TACTICIAN.into())),
            false => Ok(()),
        }
    }

    pub fn setup(&self, content: &Content) -> Result<Setup, Failure> {
        let stats = || content.game().stat_names().map(|stat| &**stat);
        if let Some(unknown) = self.favour.as_deref().filter(|wanted| !stats().any(|stat| stat == *wanted)) {
            let help = suggest(unknown, stats());
            return Err(Failure::Usage(format!("the game has no stat `{unknown}` to favour; {help}")));
        }
        let items = |ids: &[String]| ids.iter().map(|id| named(id, content)).collect::<Result<Vec<_>, _>>();
        let (gifts, banned_items) = (items(&self.give)?, items(&self.ban)?);
        if let Some(both) = gifts.iter().find(|gift| banned_items.contains(gift)) {
            return Err(Failure::Usage(format!("`{both}` is both given and banned; leave out one of the two")));
        }
        let always = self.choose.iter().map(|(prompt, option)| choice_named(prompt, option, content));
        let bot = BotSettings {
            style: self.bot,
            effort: self.effort.unwrap_or_default(),
            favourite: self.favour.as_deref().map(Into::into),
            banned_items,
            always: always.collect::<Result<_, _>>()?,
            ..BotSettings::default()
        };
        Ok(Setup { bot, gifts, ..Setup::default() })
    }

    /// Returns the scope for `--level`. Every side and value uses the heroes of `original`, the game without `--against`
    /// and `--set`, so that only the level differs.
    pub fn scope(&self, original: &Arc<Rules>, changed: &Rules, jobs: usize) -> Result<SimScope, Failure> {
        let Some(text) = &self.level else { return Ok(SimScope::default()) };
        let level = level_named(text, changed.content())?;
        if original.content().resolve_cli_id(Kind::Levels, level.as_str()).is_err() {
            let help = "use --mod to study it alone, or compare whole runs";
            return Err(Failure::Usage(format!("without --against there is no `{level}` to compare with; {help}")));
        }
        SimScope::on_level(level, original, &self.setup(original.content())?.bot, jobs).map_err(thread_error)
    }

    /// The flags that fix something about the runs, as they would be typed.
    fn fixed(&self) -> Vec<String> {
        let flag = |name: &str, value: &str| format!("--{name} {}", quoted(value));
        let pair = |name, (left, right): &(String, String)| flag(name, &format!("{left}={right}"));
        let mut words = Vec::new();
        words.extend(self.effort.map(|effort| flag("effort", &effort.to_string())));
        words.extend(self.set.iter().map(|setting| pair("set", setting)));
        words.extend(self.give.iter().map(|item| flag("give", item)));
        words.extend(self.ban.iter().map(|item| flag("ban", item)));
        words.extend(self.choose.iter().map(|choice| pair("choose", choice)));
        words
    }

    /// Says in a sentence how the runs were made.
    pub fn method(&self, runs: u64, batch: &Batch, scope: &SimScope) -> String {
        let favouring = self.favour.as_ref().map(|stat| format!(", favouring {stat}")).unwrap_or_default();
        let fixed = Some(self.fixed().join(" ")).filter(|it| !it.is_empty()).map(|it| format!(", with {it}"));
        let place = scope.describe().map(|it| format!(": {it}")).unwrap_or_default();
        let (bot, fixed, seed) = (self.bot, fixed.unwrap_or_default(), batch.seed);
        format!("The {bot} bot{favouring}{fixed}, on {runs} seeds from {seed}{place}.")
    }

    /// Returns the command that replays the end of a run, without its `--seed`.
    pub fn replay_command(&self, mods: &Mods, is_changed: bool) -> String {
        let mut words = vec!["delvers replay --from -30".to_owned()];
        words.extend(mods.game.iter().map(|game| format!("--game {}", quoted(game))));
        words.extend(mods.paths.iter().map(|path| format!("--mod {}", quoted(path))));
        words.extend(mods.options.iter().map(|(id, value)| format!("--option {}", quoted(format!("{id}={value}")))));
        words.extend(self.against.iter().filter(|_| is_changed).map(|path| format!("--against {}", quoted(path))));
        words.extend(self.level.iter().map(|level| format!("--level {}", quoted(level))));
        words.extend((self.bot != Style::default()).then(|| format!("--bot {}", self.bot)));
        words.extend(self.favour.iter().map(|stat| format!("--favour {}", quoted(stat))));
        [words, self.fixed()].concat().join(" ")
    }
}
