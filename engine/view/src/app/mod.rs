//! The running application: a stack of screens over a run, and what the player is doing with them.

mod actions;
mod banners;
mod camera;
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
mod report;
mod run;
mod screening;
mod sounds;
mod tapping;
mod travel;
mod typing;

pub(crate) use banners::{Banner, Overflow};
pub(crate) use dev::{Dev, Row};
pub(crate) use explore::hinted;
pub(crate) use frames::Painted;
pub use input::Input;
pub(crate) use log::LogLine;
pub use notices::Mishap;
pub(crate) use notices::Notices;
pub use profiles::Shelf;
pub use recording::Reel;
pub use reload::{Reload, Update};
pub use report::{Report, Request};

use crate::{Settings, motion::Motion, scene::Subject};
use delvers_content::{
    Content, Language, ModEntry, Ref,
    defs::{ItemDef, Key, PromptDef, ScreenDef, SoundDef},
};
use delvers_grid::{Pos, Size};
use delvers_world::{Outcome, Profile, Rules, Start, World};
use explore::Explorer;
use log::Hint;
use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};
use travel::Travel;

pub struct App {
    /// Absent until some load has succeeded.
    pub(crate) rules: Option<Arc<Rules>>,
    /// Sound rules that the present run cannot take, because they lack its level.
    waiting_rules: Option<Arc<Rules>>,
    pub(crate) world: Option<World>,
    shelf: Option<Box<dyn Shelf>>,
    /// Absent in a throw-away run.
    pub(crate) profile: Option<Profile>,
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
    /// What was on the shelf when a screen was last opened from the menu.
    pub(crate) profiles: Vec<(String, Result<Profile, String>)>,
    /// What is in the top screen's text entry.
    pub(crate) typed: String,
    pub(crate) mods: Vec<ModEntry>,
    pub(crate) log: VecDeque<LogLine>,
    pub(crate) hint: Option<Hint>,
    pub(crate) motion: Motion,
    pub(crate) notices: Notices,
    /// Screens that the player has opened, over whatever the run shows.
    opened: Vec<Ref<ScreenDef>>,
    /// For each of those, where the focus was as it opened.
    focus_beneath: Vec<usize>,
    /// Which of the top screen's buttons the keys would press.
    pub(crate) focus: usize,
    /// Where the focus last was in a list of that screen.
    left_list_at: Option<usize>,
    /// The key with which play led to the top screen, while it may still be tapped for play.
    tapping: Option<tapping::Tapping>,
    /// The profile last played, if its run is under way.
    pub(crate) resumable: Option<String>,
    /// A drop button was pressed, so the next item pressed is dropped.
    pub(crate) is_dropping: bool,
    /// What the pointer is on, among things that have details.
    hovered: Option<Subject>,
    /// What is known of the last picture.
    painted: Painted,
    /// How many of the newest lines the history has scrolled past.
    pub(crate) scrolled: usize,
    /// How far a crawl has rolled, in pixels.
    pub(crate) crawled: i32,
    /// The columns and rows of the terminal that it is shown in, if it is.
    terminal: Option<Size>,
    settings: Settings,
    /// As they were when last read or stored.
    stored_settings: Settings,
    system_languages: Vec<Language>,
    pub(crate) language: Language,
    /// The key that the next one pressed is to stand in for.
    pub(crate) rebinding: Option<Key>,
    /// Whether anyone is looking, so that things at rest are worth animating.
    has_audience: bool,
    explorer: Explorer,
    /// Where the mouse is on the canvas, unless a key was used since.
    pub(crate) pointer: Option<Pos>,
    /// The cell being examined or aimed at by keyboard.
    pub(crate) cursor: Option<Pos>,
    /// The item that is waiting for a target.
    pub(crate) aiming: Option<Ref<ItemDef>>,
    /// The cursor is being moved to where the hero is to walk.
    is_picking_goal: bool,
    travel: Option<Travel>,
    /// Where enemies would notice the hero. It takes scripts to tell, so it is kept until the run changes.
    watched_cells: Option<BTreeSet<Pos>>,
    /// Each with the time until a pause lets it be heard.
    held_sounds: Vec<(Duration, Ref<SoundDef>)>,
    /// Something happened that a held key must not run past.
    is_alarmed: bool,
    /// The seed of the next run, and what earlier ones hand on to it.
    next_run: Start,
    recording: Option<recording::Recording>,
    screening: Option<screening::Screening>,
    pub(crate) dev: Option<Dev>,
    report: Report,
    is_stale: bool,
}

/// A screen, by the part that it plays. The game may or may not have defined one for the part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Layer {
    Menu,
    Play,
    Prompt,
    Ending(Outcome),
    Opened(Ref<ScreenDef>),
}

impl App {
    /// `seed` is that of the first run; later ones follow from it.
    pub fn new(seed: u64) -> Self {
        Self {
            rules: None,
            waiting_rules: None,
            world: None,
            shelf: None,
            profile: None,
            is_end_recorded: false,
            until_save: None,
            has_unsaved_play: false,
            is_warned_of_loss: false,
            is_run_provisional: false,
            profiles: Vec::new(),
            typed: String::new(),
            mods: Vec::new(),
            log: VecDeque::new(),
            hint: None,
            motion: Motion::default(),
            notices: Notices::default(),
            opened: Vec::new(),
            focus_beneath: Vec::new(),
            focus: 0,
            left_list_at: None,
            tapping: None,
            resumable: None,
            is_dropping: false,
            hovered: None,
            painted: Painted::default(),
            scrolled: 0,
            crawled: 0,
            terminal: None,
            is_picking_goal: false,
            watched_cells: None,
            held_sounds: Vec::new(),
            settings: Settings::default(),
            stored_settings: Settings::default(),
            system_languages: Vec::new(),
            language: Language::english(),
            rebinding: None,
            has_audience: false,
            explorer: Explorer::default(),
            pointer: None,
            cursor: None,
            aiming: None,
            travel: None,
            is_alarmed: false,
            next_run: Start { seed, ..Start::default() },
            recording: None,
            screening: None,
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
        &self.mods
    }

    pub(crate) fn content(&self) -> Option<&Content> {
        self.rules.as_ref().map(|rules| rules.content())
    }

    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    /// For questions that run a rule, such as a bot's. Commands go through [`App::play`].
    pub fn world_mut(&mut self) -> Option<&mut World> {
        self.world.as_mut()
    }

    pub(crate) fn shows_creature_at(&self, pos: Pos) -> bool {
        let is_revealing = self.dev.as_ref().is_some_and(|dev| dev.is_revealing);
        self.world.as_ref().is_some_and(|world| world.is_revealed(pos) || is_revealing && world.level().is_seen(pos))
    }

    pub(crate) fn find_watched_cells(&mut self) {
        if self.watched_cells.is_none() {
            self.watched_cells = self.world.as_mut().map(World::watched_cells);
        }
    }

    pub(crate) fn watched_cells(&self) -> &BTreeSet<Pos> {
        static NONE: BTreeSet<Pos> = BTreeSet::new();
        self.watched_cells.as_ref().unwrap_or(&NONE)
    }

    /// From the bottom up.
    pub(crate) fn layers(&self) -> Vec<Layer> {
        let Some(world) = &self.world else {
            return [Layer::Menu].into_iter().chain(self.opened.iter().cloned().map(Layer::Opened)).collect();
        };
        let of_run = world.outcome().map(Layer::Ending).or(world.prompt().map(|_| Layer::Prompt));
        [Layer::Play].into_iter().chain(of_run).chain(self.opened.iter().cloned().map(Layer::Opened)).collect()
    }

    fn top_layer(&self) -> Layer {
        self.layers().pop().unwrap_or(Layer::Menu)
    }

    /// The focus stays put while this does, as when a shop opens again after a purchase.
    fn top_prompt_or_layer(&self) -> (Layer, Option<Ref<PromptDef>>) {
        (self.top_layer(), self.world.as_ref().and_then(World::prompt).map(|prompt| prompt.def.clone()))
    }
}
