//! The running application: a stack of screens over a run, and what the player is doing with them.

mod actions;
mod overlays;

mod dev;
mod explore;
mod focus;
mod frames;
mod input;
mod layouts;
mod log;
mod notices;
mod pointer;
mod preferences;
mod profiles;
mod recording;
mod reload;
mod replay_viewer;
mod report;
mod run;
mod sounds;
mod tapping;
mod travel;
mod typing;

pub use input::Input;

pub use notices::Mishap;

pub use profiles::ProfileStore;
pub use recording::ReplayStore;
pub use reload::{Reload, Update};
pub use report::{Report, Request};

use crate::{
    Settings,
    ui::{Layer, Ui},
};
use delvers_content::{
    Content, Language, ModEntry, Ref,
    defs::{PromptDef, SoundDef},
};
use delvers_world::{Profile, Rules, Start, World};
use dev::Dev;
use explore::Explorer;
use std::{sync::Arc, time::Duration};

pub struct App {
    /// Absent until some load has succeeded.
    rules: Option<Arc<Rules>>,
    /// Sound rules that the present run cannot take, because they lack its level.
    waiting_rules: Option<Arc<Rules>>,
    world: Option<World>,
    ui: Ui,
    profile_store: Option<Box<dyn ProfileStore>>,
    /// Absent in a throw-away run.
    profile: Option<Profile>,
    /// Whether the run has ended and gone into the profile's history.
    is_end_recorded: bool,
    /// How much longer a pause must last for the run to be saved. Absent if nothing was played since the last save.
    until_save: Option<Duration>,
    /// The last attempt to save failed.
    has_unsaved_play: bool,
    /// The player has tried to leave, was told that the run cannot be saved, and has not played since.
    is_warned_of_loss: bool,
    /// The run began only because the game has no menu, and has been neither played nor reported.
    is_run_provisional: bool,
    /// The key with which play led to the top screen, while it may still be tapped for play.
    tapping: Option<tapping::Tapping>,
    /// As they were when last read or stored.
    stored_settings: Settings,
    system_languages: Vec<Language>,
    explorer: Explorer,
    /// Each with the time until a pause lets it be heard.
    held_sounds: Vec<(Duration, Ref<SoundDef>)>,
    /// Something happened that a held key must not run past.
    is_alarmed: bool,
    /// The seed of the next run, and what earlier ones hand on to it.
    next_run: Start,
    recording: Option<recording::Recording>,
    viewer: Option<replay_viewer::ReplayViewer>,
    dev: Option<Dev>,
    report: Report,
    is_stale: bool,
}

impl App {
    /// `seed` is that of the first run; later ones follow from it.
    pub fn new(seed: u64) -> Self {
        Self {
            rules: None,
            waiting_rules: None,
            world: None,
            ui: Ui::default(),
            profile_store: None,
            profile: None,
            is_end_recorded: false,
            until_save: None,
            has_unsaved_play: false,
            is_warned_of_loss: false,
            is_run_provisional: false,
            tapping: None,
            held_sounds: Vec::new(),
            stored_settings: Settings::default(),
            system_languages: Vec::new(),
            explorer: Explorer::default(),
            is_alarmed: false,
            next_run: Start { seed, ..Start::default() },
            recording: None,
            viewer: None,
            dev: None,
            report: Report::default(),
            is_stale: true,
        }
    }

    pub fn rules(&self) -> Option<&Arc<Rules>> {
        self.rules.as_ref()
    }

    /// All that the last load found, active or not.
    pub fn mods(&self) -> &[ModEntry] {
        &self.ui.mods
    }

    pub(super) fn content(&self) -> Option<&Content> {
        self.rules.as_ref().map(|rules| rules.content())
    }

    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    /// For questions that run a rule, such as a bot's. Commands go through [`App::play`].
    pub fn world_mut(&mut self) -> Option<&mut World> {
        self.world.as_mut()
    }

    fn top_layer(&self) -> Layer {
        self.ui.top_layer(self.world.as_ref())
    }

    /// The focus stays put while this does, as when a shop opens again after a purchase.
    fn top_prompt_or_layer(&self) -> (Layer, Option<Ref<PromptDef>>) {
        (self.top_layer(), self.world.as_ref().and_then(World::prompt).map(|prompt| prompt.def.clone()))
    }
}
