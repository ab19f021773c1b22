//! The run in progress: its state, its rules, and what is worked out from the two.

mod index;
mod journal;

use crate::{
    Actor, ActorId, Event, Level, Outcome, ProfileMemory, Prompt, Rules, State, script::Dispatch, state::Versions,
};
use delvers_content::{Content, Diagnostic, Id, Ref, defs::ScreenDef};
use index::Index;
use journal::Journal;
use std::sync::Arc;

pub struct World {
    pub(crate) rules: Arc<Rules>,
    pub(crate) state: State,
    /// Not part of the state, so that a mod which changes nothing leaves the hash alone.
    pub(crate) versions: Versions,
    /// Nor is this, so that a run hashes the same in any profile.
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

    /// A copy to look ahead in. It plays exactly as this world would, and has no events or faults to report yet.
    ///
    /// The copy shares the script caches, the levels left behind, and the present level's ground and props until one
    /// of the two worlds changes them.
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

    /// Alive or not.
    pub fn hero(&self) -> &Actor {
        &self.state.level.actors[&ActorId::HERO]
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
        const LONGEST: usize = 16;
        match &self.player {
            Some(name) => name.chars().take(LONGEST).collect(),
            None => self.hero().name(self.content()),
        }
    }

    /// The kind of actor that killed the hero, if one did.
    pub fn slain_by(&self) -> Option<&Id> {
        self.state.run.slain_by.as_ref()
    }

    /// To hand on to the next run. A run that was tampered with leaves nothing of what came after that.
    pub fn profile(&self) -> ProfileMemory {
        let honest = self.state.run.honest_profile.clone().filter(|_| self.outcome().is_some());
        honest.unwrap_or_else(|| self.present_profile())
    }

    pub(crate) fn present_profile(&self) -> ProfileMemory {
        ProfileMemory { remembered: (*self.state.run.profile).clone(), versions: self.versions.clone() }
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The script errors since this was last called. Each place is reported once, until the next reload.
    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        self.dispatch.take_faults()
    }

    /// What scripts have printed since this was last called.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.dispatch.printed)
    }
}
