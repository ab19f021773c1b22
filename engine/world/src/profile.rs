//! A player's profile: the history, what scripts hand on from run to run, and the runs that are not over.

use crate::{Outcome, ProfileMemory, Reconciled, ResumeError, Rules, Start, State, World, state::Versions};
use delvers_content::{Content, Id, ModId, defs::LevelDef};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    /// Oldest first.
    pub history: Vec<RunRecord>,
    pub memory: ProfileMemory,
    pub run: Option<State>,
    /// Runs that were put aside, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<WaitingRun>,
    /// The hash of the mods' files as `run` was saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub outcome: Outcome,
    pub level: Id,
    pub turns: u64,
    pub seed: u64,
    pub slain_by: Option<Id>,
}

/// A run that was put aside because its level was missing, or to take up such a run again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingRun {
    pub run: State,
    #[serde(flatten)]
    versions: Versions,
}

/// The run that opening a profile gives.
pub struct Opened {
    pub world: World,
    pub reconciled: Reconciled,
    pub is_resumed: bool,
    /// The missing level of the run that had to be put aside, if one had.
    pub put_aside: Option<Id>,
}

impl State {
    /// Where the run is, and for how many rounds it has gone on.
    pub fn progress(&self) -> (&Id, u64) {
        (self.level.id.id(), self.turn)
    }

    /// Whether the level that the hero is on is defined.
    pub fn is_playable_with(&self, content: &Content) -> bool {
        content.all::<LevelDef>().contains_key(content.renamed(self.level.id.as_str()))
    }
}

impl Profile {
    /// Resumes the run, or else starts one as `start` says. A run whose level is missing is put aside.
    ///
    /// `wanted` picks one of the waiting runs. Without it, the latest that can be played is taken up unless another
    /// run is under way. After an error the profile is not to be saved.
    pub fn open(&mut self, rules: &Arc<Rules>, start: &Start, wanted: Option<usize>) -> Result<Opened, ResumeError> {
        let content = rules.content();
        let stranded = self.run.as_ref().filter(|run| !run.is_playable_with(content));
        let put_aside = stranded.map(|run| run.level.id.id().clone());
        if put_aside.is_some() {
            self.put_run_aside();
        }
        let is_under_way = self.run.as_ref().is_some_and(|run| run.turn > 0);
        let latest = || self.waiting.iter().rposition(|it| it.run.is_playable_with(content)).filter(|_| !is_under_way);
        let wanted = wanted.filter(|&index| index < self.waiting.len()).or_else(latest);
        let is_resumed = wanted.is_some() || self.run.is_some();

        let (mut world, reconciled) = match (wanted, self.run.clone()) {
            (Some(index), _) => {
                if is_under_way {
                    self.put_run_aside();
                }
                let waiting = self.waiting.remove(index);
                self.take_up(waiting, rules)?
            }
            (None, Some(run)) => World::resume(rules.clone(), run, &self.memory.versions, self.content)?,
            (None, None) => {
                let start = Start { profile: self.memory.clone(), player: Some(self.name.clone()), ..start.clone() };
                let mut world = World::start(rules.clone(), &start);
                world.dispatch.failed_migration.take().map_or(Ok(()), |fault| Err(ResumeError::Migration(fault)))?;
                (world, Reconciled::default())
            }
        };
        world.name_player(&self.name);
        Ok(Opened { world, reconciled, is_resumed, put_aside })
    }

    fn put_run_aside(&mut self) {
        let Some(run) = self.run.take() else { return };
        let versions = self.memory.versions.clone();
        // What the dev tools did to a run must not reach the next one.
        self.memory = run.run.honest_profile.clone().unwrap_or_else(|| self.memory.clone());
        self.waiting.push(WaitingRun { run, versions });
    }

    /// Other runs have changed the profile's memory meanwhile, and may have migrated it. So the run and the memory are
    /// each brought up to date from their own versions, and then joined.
    fn take_up(&self, waiting: WaitingRun, rules: &Arc<Rules>) -> Result<(World, Reconciled), ResumeError> {
        let mut with_memory = waiting.run.clone();
        with_memory.run_mut().profile = Arc::new(self.memory.remembered.clone());
        let memory = World::resume(rules.clone(), with_memory, &self.memory.versions, None)?.0.present_profile();

        let (mut world, reconciled) = World::resume(rules.clone(), waiting.run, &waiting.versions, None)?;
        let run = world.state.run_mut();
        run.honest_profile.iter_mut().for_each(|honest| honest.clone_from(&memory));
        (run.profile, world.versions) = (Arc::new(memory.remembered), memory.versions);
        world.query(World::look_around);
        Ok((world, reconciled))
    }

    /// The mods that are not loaded, and that own something in a run or the memory.
    pub fn missing_mods(&self, content: &Content) -> Vec<&str> {
        let played_with = self.memory.versions.mods.keys().map(ModId::as_str);
        let mut missing: Vec<&str> = played_with.filter(|id| !content.scripts().has_mod(id)).collect();
        if !missing.is_empty() {
            let waiting: Vec<&State> = self.waiting.iter().map(|it| &it.run).collect();
            let stored = serde_json::to_string(&(&self.run, waiting, &self.memory.remembered)).unwrap_or_default();
            missing.retain(|id| stored.contains(&format!("\"{id}:")));
        }
        missing
    }

    /// Takes in a run as it stands. One that has ended goes into the history, so call this once after its end.
    /// One that was tampered with does not.
    pub fn record(&mut self, world: &World) {
        self.memory = world.profile();
        self.run = world.outcome().is_none().then(|| world.state().clone());
        self.content = self.run.as_ref().map(|_| world.content().hash());
        self.history.extend(world.outcome().filter(|_| !world.has_cheated()).map(|outcome| RunRecord {
            outcome,
            level: world.level().id().id().clone(),
            turns: world.turn(),
            seed: world.seed(),
            slain_by: world.slain_by().cloned(),
        }));
    }
}
