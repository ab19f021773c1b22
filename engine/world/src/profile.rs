//! A player's profile: the history, the memory that persists between runs, and the unfinished runs.

use crate::{
    Date, Dated, ProfileMemory, Reconciled, ResumeError, Rules, RunRecord, Start, State, World, migrate::with_new_ids,
    state::Versions,
};
use delvers_content::{Content, Id, ModId, defs::LevelDef};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, sync::Arc};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    /// The finished runs, oldest first.
    pub history: Vec<RunRecord>,
    pub memory: ProfileMemory,
    pub run: Option<State>,
    /// Runs that were put aside, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<WaitingRun>,
    /// The hash of the mods' files when `run` was saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content: Option<u64>,
    /// The dates whose runs have been begun.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub dates: BTreeSet<Date>,
}

/// Which run [`Profile::open`] is to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The run in progress, or else the latest playable one that was put aside, or else a new one.
    Usual,
    /// One of the runs that were put aside.
    Waiting(usize),
    /// The run of the start's seed and date. It is resumed if it is unfinished, and any other is put aside.
    AsStarted,
}

/// A run that was put aside, either because its level was missing or so that another waiting run could be resumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingRun {
    pub run: State,
    #[serde(flatten)]
    versions: Versions,
}

/// The result of [`Profile::open`].
pub struct Opened {
    pub world: World,
    pub reconciled: Reconciled,
    pub is_resumed: bool,
    /// The missing level, if the current run had to be put aside because of one.
    pub put_aside: Option<Id>,
}

impl State {
    /// Returns the current level's id and the number of rounds played.
    pub fn progress(&self) -> (&Id, u64) {
        (self.level.id.id(), self.turn)
    }

    /// Whether replacing the run would lose anything. A date's first try is lost even before the first move.
    fn is_under_way(&self) -> bool {
        self.turn > 0 || self.run.dated.is_some()
    }

    fn began_with(&self, start: &Start) -> bool {
        let date = |dated: Option<Dated>| dated.map(|it| it.date);
        self.is_under_way() && self.seed == start.seed && date(self.run.dated) == date(start.dated)
    }

    /// Whether the level that the hero is on is defined.
    pub fn is_playable_with(&self, content: &Content) -> bool {
        content.all::<LevelDef>().contains_key(content.renamed(self.level.id.as_str()))
    }
}

impl Profile {
    /// Resumes the run, or else starts one as `start` says. A run whose level is missing is put aside.
    ///
    /// The deeds that the history proves are credited. Do not save the profile after an error.
    pub fn open(&mut self, rules: &Arc<Rules>, start: &Start, wanted: Wanted) -> Result<Opened, ResumeError> {
        let content = rules.content();
        let unplayable = self.run.as_ref().filter(|run| !run.is_playable_with(content));
        let put_aside = unplayable.map(|run| run.level.id.id().clone());
        if put_aside.is_some() {
            self.put_run_aside();
        }
        let is_under_way = self.run.as_ref().is_some_and(State::is_under_way);
        let latest = |is_wanted: &dyn Fn(&State) -> bool| {
            self.waiting.iter().rposition(|it| it.run.is_playable_with(content) && is_wanted(&it.run))
        };
        let wanted = match wanted {
            Wanted::Waiting(index) if index < self.waiting.len() => Some(index),
            Wanted::Usual | Wanted::Waiting(_) => latest(&|_| !is_under_way),
            Wanted::AsStarted if self.run.as_ref().is_some_and(|run| run.began_with(start)) => None,
            Wanted::AsStarted => {
                let begun = latest(&|run| run.began_with(start));
                self.clear_run();
                begun
            }
        };
        let is_resumed = wanted.is_some() || self.run.is_some();
        self.history = with_new_ids(&self.history, content);
        let proven = RunRecord::deeds_proven(&self.history, content);

        let (mut world, reconciled) = match (wanted, self.run.clone()) {
            (Some(index), _) => {
                self.clear_run();
                let waiting = self.waiting.remove(index);
                self.resume_waiting_run(waiting, rules)?
            }
            (None, Some(run)) => World::resume(rules.clone(), run, &self.memory.versions, self.content)?,
            (None, None) => {
                let start = Start {
                    profile: self.memory.clone(),
                    player: Some(self.name.clone()),
                    dated: start.dated.map(|Dated { date, .. }| Dated { date, is_retry: !self.dates.insert(date) }),
                    deeds: [&start.deeds[..], &proven].concat(),
                    ..start.clone()
                };
                let mut world = World::start(rules.clone(), &start);
                world.dispatch.failed_migration.take().map_or(Ok(()), |fault| Err(ResumeError::Migration(fault)))?;
                (world, Reconciled::default())
            }
        };
        world.name_player(&self.name);
        world.credit_deeds(&proven);
        Ok(Opened { world, reconciled, is_resumed, put_aside })
    }

    /// Makes room for another run. The present one is put aside, unless nothing has happened in it.
    fn clear_run(&mut self) {
        if self.run.as_ref().is_some_and(|run| run.is_under_way() || run.run.profile_before_cheats.is_some()) {
            self.put_run_aside();
        }
        self.run = None;
    }

    fn put_run_aside(&mut self) {
        let Some(run) = self.run.take() else { return };
        let versions = self.memory.versions.clone();
        // Changes made with cheats must not reach the next run.
        self.memory = run.run.profile_before_cheats.clone().unwrap_or_else(|| self.memory.clone());
        self.waiting.push(WaitingRun { run, versions });
    }

    /// Resumes a waiting run. Other runs may have changed and migrated the profile's memory since, so the run and the
    /// memory are each migrated from their own versions, and then combined.
    fn resume_waiting_run(&self, waiting: WaitingRun, rules: &Arc<Rules>) -> Result<(World, Reconciled), ResumeError> {
        let mut with_memory = waiting.run.clone();
        with_memory.run_mut().profile = Arc::new(self.memory.remembered.clone());
        let memory = World::resume(rules.clone(), with_memory, &self.memory.versions, None)?.0.current_profile();

        let (mut world, reconciled) = World::resume(rules.clone(), waiting.run, &waiting.versions, None)?;
        let run = world.state.run_mut();
        run.profile_before_cheats.iter_mut().for_each(|before_cheats| before_cheats.clone_from(&memory));
        (run.profile, world.versions) = (Arc::new(memory.remembered), memory.versions);
        world.query(World::update_visibility);
        Ok((world, reconciled))
    }

    /// Every mod that the profile has been played with, its game included.
    pub fn mods(&self) -> impl Iterator<Item = &ModId> {
        self.memory.versions.mods.keys()
    }

    /// The mods that are not loaded, and that own something in a run or the memory.
    pub fn missing_mods(&self, content: &Content) -> Vec<&str> {
        let played_with = self.mods().map(ModId::as_str);
        let mut missing: Vec<&str> = played_with.filter(|id| !content.scripts().has_mod(id)).collect();
        if !missing.is_empty() {
            let waiting: Vec<&State> = self.waiting.iter().map(|it| &it.run).collect();
            let stored = serde_json::to_string(&(&self.run, waiting, &self.memory.remembered)).unwrap_or_default();
            missing.retain(|id| stored.contains(&format!("\"{id}:")));
        }
        missing
    }

    /// Stores a run's current state. A finished run is added to the history unless it used cheats, so call this only
    /// once after the run ends.
    pub fn record(&mut self, world: &World) {
        self.memory = world.profile();
        self.run = world.outcome().is_none().then(|| world.state().clone());
        self.content = self.run.as_ref().map(|_| world.content().hash());
        self.history.extend(RunRecord::of(world).filter(|_| !world.has_cheated()));
    }
}
