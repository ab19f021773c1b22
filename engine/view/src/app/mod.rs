//! The running application: a stack of screens over a run, and what the player is doing with them.

mod actions;
mod aids;
mod aiming;
mod dev;
mod explore;
mod focus;
mod frames;
mod gamepad;
mod holding;
mod input;
mod layouts;
mod log;
mod narration;
mod notices;
mod number_pad;
mod overlays;
mod past_runs;
mod pointer;
mod preferences;
mod profiles;
mod recording;
mod reload;
mod replay_viewer;
mod report;
mod run;
mod sounds;
mod special_runs;
mod tapping;
mod touch;
mod travel;
mod typing;

pub use frames::TouchScreen;
pub use input::Input;
pub use layouts::us_layout_key;
pub use narration::Narration;
pub use notices::FileProblem;
pub use profiles::ProfileStore;
pub use recording::ReplayStore;
pub use reload::{Reload, Update};
pub use report::{Choice, Report, Request};

use crate::{
    Settings,
    ui::{Layer, Ui},
};
use delvers_content::{
    Content, Language, ModEntry, Ref,
    defs::{PromptDef, SoundDef},
};
use delvers_paint::scene::{Press, Subject};
use delvers_world::{Date, Profile, Rules, Start, World};
use dev::Dev;
use explore::Explorer;
use std::{sync::Arc, time::Duration};

/// The whole interface of a game. A front end feeds it input and time, paints it, and acts on its [`Report`].
pub struct App {
    /// `None` until a load has succeeded.
    rules: Option<Arc<Rules>>,
    /// Valid rules that the current run does not use, because they lack its level or have other options. Adopted when
    /// the run is left.
    waiting_rules: Option<Arc<Rules>>,
    world: Option<World>,
    ui: Ui,
    profile_store: Option<Box<dyn ProfileStore>>,
    /// `None` in a run that is not saved.
    profile: Option<Profile>,
    /// Whether the run has ended and gone into the profile's history.
    is_end_recorded: bool,
    /// The idle time left until the run is saved. `None` if nothing was played since the last save.
    until_save: Option<Duration>,
    /// Whether the last attempt to save failed.
    has_unsaved_play: bool,
    /// Whether the player tried to leave, was warned that the run cannot be saved, and has not played since.
    is_warned_of_loss: bool,
    /// Whether the run began only because the game has no menu, and has been neither played nor reported.
    is_run_provisional: bool,
    /// The key press that brought up the top screen, while the player may still be tapping that key.
    tapping: Option<tapping::Tapping>,
    /// The direction that a stick or a thumb is holding.
    held: Option<holding::Held>,
    /// The control that the last tap previewed, and that one more tap presses.
    previewed: Option<(Press, Option<Subject>)>,
    touch_screen: Option<TouchScreen>,
    /// The number of the last line of the log that [`App::narration`] returned.
    last_narrated: u64,
    /// The settings as they were when last loaded or stored.
    stored_settings: Settings,
    system_languages: Vec<Language>,
    explorer: Explorer,
    /// Sounds that wait for a script's pause, each with its remaining delay.
    delayed_sounds: Vec<(Duration, Ref<SoundDef>)>,
    /// Whether something happened that must stop a held key or a walk, such as damage or a new enemy.
    is_interrupted: bool,
    /// The next run's seed, and the data that earlier runs pass on to it.
    next_run: Start,
    /// Gives today's date.
    calendar: Option<Box<dyn Fn() -> Date>>,
    recording: Option<recording::Recording>,
    viewer: Option<replay_viewer::ReplayViewer>,
    dev: Option<Dev>,
    report: Report,
    /// Whether the next frame may differ from the last one painted.
    is_stale: bool,
}

impl App {
    /// Creates an app with no rules loaded. `seed` is the first run's seed, and later seeds are derived from it.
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
            held: None,
            previewed: None,
            touch_screen: None,
            last_narrated: 0,
            delayed_sounds: Vec::new(),
            stored_settings: Settings::default(),
            system_languages: Vec::new(),
            explorer: Explorer::default(),
            is_interrupted: false,
            next_run: Start { seed, ..Start::default() },
            calendar: None,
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

    /// Returns every mod that the last load found, active or not.
    pub fn mods(&self) -> &[ModEntry] {
        &self.ui.mods
    }

    pub(super) fn content(&self) -> Option<&Content> {
        self.rules.as_ref().map(|rules| rules.content())
    }

    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    /// Returns the world for queries that run scripts, such as a bot's. Commands must go through [`App::play`].
    pub fn world_mut(&mut self) -> Option<&mut World> {
        self.world.as_mut()
    }

    fn top_layer(&self) -> Layer {
        self.ui.top_layer(self.world.as_ref())
    }

    /// Identifies the top screen. The focus is kept while this is unchanged, as when a shop reopens after a purchase.
    fn top_prompt_or_layer(&self) -> (Layer, Option<Ref<PromptDef>>) {
        (self.top_layer(), self.world.as_ref().and_then(World::prompt).map(|prompt| prompt.def.clone()))
    }
}
