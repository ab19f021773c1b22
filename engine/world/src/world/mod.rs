//! The run in progress: its state, its rules, and what is worked out from the two.

mod index;
mod journal;

use crate::{
    Actor, ActorId, Event, Level, Outcome, ProfileMemory, Prompt, Rules, State, script::Dispatch, state::Versions,
};
use delvers_content::{Content, Diagnostic, Id, Ref, defs::ScreenDef};
use index::Index;
pub(crate) use index::Paths;
use journal::Journal;
use std::sync::Arc;

pub struct World {
    pub(crate) rules: Arc<Rules>,
    pub(crate) state: State,
    /// The mods' versions are outside the state, so that a mod which changes nothing does not change the hash.
    pub(crate) versions: Versions,
    /// The profile's name is outside the state, so that a run has the same hash in any profile.
    pub(crate) player: Option<String>,
    pub(crate) index: Index,
    pub(crate) journal: Journal,
    pub(crate) dispatch: Dispatch,
    pub(crate) events: Vec<Event>,
}

impl World {
    pub(crate) fn unindexed(rules: Arc<Rules>, state: State) -> Self {
        let (versions, index, journal, dispatch, events) = Default::default();
        Self { rules, state, versions, player: None, index, journal, dispatch, events }
    }

    /// Returns a copy for lookahead. It plays exactly as this world would, and starts with no events or faults.
    ///
    /// The copy shares the script caches, the levels that the hero has left, and the current level's ground and props
    /// until one of the two worlds changes them.
    pub fn fork(&self) -> Self {
        let Self { rules, state, versions, player, index, dispatch, journal: _, events: _ } = self;
        Self {
            rules: rules.clone(),
            state: state.clone(),
            versions: versions.clone(),
            player: player.clone(),
            index: index.clone(),
            dispatch: dispatch.fork(),
            journal: Journal::default(),
            events: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn content(&self) -> &Content {
        self.rules.content()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// How many rounds have been played.
    pub fn turn(&self) -> u64 {
        self.state.turn
    }

    pub fn level(&self) -> &Level {
        &self.state.level
    }

    /// The hero, whether alive or dead.
    pub fn hero(&self) -> &Actor {
        self.actor(ActorId::HERO).expect("the hero is always on the level")
    }

    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        self.state.level.actors.get(&id)
    }

    /// The choice that the player must make before anything else.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.state.run.prompts.last().filter(|_| self.outcome().is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.run.outcome
    }

    /// The last screen of a run that is over, if the game has one.
    pub fn ending(&self) -> Option<&Ref<ScreenDef>> {
        let screens = &self.content().game().screens;
        let chosen = self.state.run.ending.as_ref().filter(|screen| self.content().has(screen));
        match self.outcome()? {
            Outcome::Won => chosen.or(screens.won.as_ref()),
            Outcome::Lost => screens.lost.as_ref(),
        }
    }

    pub fn name_player(&mut self, name: &str) {
        self.player = Some(name.into());
    }

    /// The profile's name, or else the hero's.
    pub fn player_name(&self) -> String {
        // A name from the command line may be longer than any that can be typed.
        const MAX_CHARS: usize = 16;
        match &self.player {
            Some(name) => name.chars().take(MAX_CHARS).collect(),
            None => self.hero().name(self.content()),
        }
    }

    /// The kind of actor that killed the hero, if one did.
    pub fn slain_by(&self) -> Option<&Id> {
        self.state.run.slain_by.as_ref()
    }

    /// The profile memory to pass to the next run. For a finished run that used cheats, this is the memory from before
    /// the first cheat.
    pub fn profile(&self) -> ProfileMemory {
        let before_cheats = self.state.run.profile_before_cheats.clone().filter(|_| self.outcome().is_some());
        before_cheats.unwrap_or_else(|| self.current_profile())
    }

    /// `None` unless this is the run of a date.
    pub fn dated(&self) -> Option<crate::Dated> {
        self.state.run.dated
    }

    pub(crate) fn current_profile(&self) -> ProfileMemory {
        ProfileMemory { remembered: (*self.state.run.profile).clone(), versions: self.versions.clone() }
    }

    /// Returns the events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Returns the script errors since the last call. Each source location is reported once, until the next reload.
    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        self.dispatch.take_faults()
    }

    /// Why the level that was built last is not as its definition says. [`World::take_faults`] has it too.
    pub fn build_fault(&self) -> Option<&Diagnostic> {
        self.dispatch.build_fault.as_ref()
    }

    /// What scripts have printed since this was last called.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.dispatch.printed)
    }
}
