//! The state of the interface: all that a scene is composed from, apart from the rules and the run.

mod activity;
mod layers;
mod log;
mod notices;
mod pointing;
mod typing;

pub(crate) use activity::{Activity, Walk};
pub(crate) use layers::{Aid, Layer};
pub(crate) use log::{Hint, LogLine};

use crate::{Settings, motion::Motion, words::Wording};
use delvers_content::{
    Language, ModEntry, Ref,
    defs::{Key, ScreenDef},
};
use delvers_grid::Pos;
use delvers_paint::{Medium, PaintReport, scene::Subject};
use delvers_world::{Command, GroundForecast, Usable};
use delvers_world::{Date, Profile, Rules, RunRecord, World};
use notices::Notices;
use std::{
    cell::OnceCell,
    collections::{BTreeSet, VecDeque},
};
use std::{cell::RefCell, sync::Arc};

/// What the player used last. Prompts name its keys or buttons.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Touch,
    Gamepad,
}

#[derive(Default)]
pub(crate) struct Ui {
    pub device: Device,
    /// The engine's own screen that is open over all others, and the focus to restore when it closes.
    pub aid: Option<(Aid, usize)>,
    /// A page can neither quit nor size its window, so the controls for that are hidden.
    pub is_in_browser: bool,
    /// Whether the system asks for reduced motion, which the setting then cannot turn off.
    pub is_motion_reduced_by_system: bool,
    pub activity: Activity,
    pub medium: Medium,
    /// Cache of the profile store's list, refreshed whenever the menu needs it.
    pub profiles: Vec<(String, Result<Profile, String>)>,
    /// The finished runs in `profiles`, the best first: each is the index of a profile, and an index into its history.
    pub past_runs: Vec<(usize, usize)>,
    /// Today's date, as the host last gave it.
    pub today: Option<Date>,
    /// The text in the top screen's text entry.
    pub typed: String,
    pub mods: Vec<ModEntry>,
    pub log: VecDeque<LogLine>,
    pub hint: Option<Hint>,
    pub motion: Motion,
    pub notices: Notices,
    /// Screens that the player has opened, over whatever the run shows.
    pub opened: Vec<Ref<ScreenDef>>,
    /// For each opened screen, the focus to restore when it closes.
    pub focus_beneath: Vec<usize>,
    /// The index of the focused control on the top screen.
    pub focus: usize,
    /// The last focus that was inside a list of the top screen.
    pub last_list_focus: Option<usize>,
    /// The name of the most recently played profile that has a run in progress.
    pub resumable: Option<String>,
    /// The subject of the control under the pointer, if it has one.
    pub hovered: Option<Subject>,
    /// The painter's report on the last frame.
    pub painted: PaintReport,
    /// How many of the newest lines the history has scrolled past.
    pub scrolled: usize,
    /// How far a crawl has scrolled, in pixels.
    pub crawl_offset: i32,
    pub settings: Settings,
    pub language: Language,
    /// Whether a player is looking. If not, idle animations and the pause before the ending screen are skipped.
    pub is_player_present: bool,
    /// The mouse position, in the medium's units. `None` if a key was pressed since the mouse last moved.
    pub pointer: Option<Pos>,
    /// Whether the dev tools' `reveal` is on, which shows creatures on every seen cell.
    pub is_revealing: bool,
    /// Cache of the watched cells, since finding them runs scripts. Cleared when the run changes.
    pub watched_cells: OnceCell<BTreeSet<Pos>>,
    /// Cache of the forecast for the use that was aimed last. Cleared when the run changes.
    pub ground_forecast: RefCell<Option<(Command, Arc<GroundForecast>)>>,
}

impl Ui {
    pub fn wording<'a>(&'a self, rules: Option<&'a Rules>) -> Wording<'a> {
        Wording { rules, language: &self.language }
    }

    /// Returns an entry of `past_runs`, with the name of its profile.
    pub fn past_run(&self, index: usize) -> Option<(&str, &RunRecord)> {
        let &(profile, run) = self.past_runs.get(index)?;
        let (name, profile) = self.profiles.get(profile)?;
        Some((name, profile.as_ref().ok()?.history.get(run)?))
    }

    /// Returns the cells on which an enemy in sight would notice the hero.
    pub fn watched_cells(&self, world: &mut World) -> &BTreeSet<Pos> {
        self.watched_cells.get_or_init(|| world.watched_cells())
    }

    /// Returns what using something on a cell would do to the ground.
    pub fn ground_forecast(&self, world: &World, usable: &Usable, at: Pos) -> Arc<GroundForecast> {
        let mut cached = self.ground_forecast.borrow_mut();
        let using = usable.command(Some(at));
        cached.take_if(|(aimed, _)| *aimed != using);
        cached.get_or_insert_with(|| (using, Arc::new(world.forecast_ground(usable, at)))).1.clone()
    }

    /// Returns the label of the key to press, after rebinding, for a key that a screen names.
    pub fn key_label(&self, rules: Option<&Rules>, usual: Key) -> String {
        let rebinding = rules.and_then(|rules| self.settings.keys.get(&rules.content().game_id()));
        match rebinding.map_or(usual, |rebinding| rebinding.pressed_for(usual)) {
            Key::Arrow(direction) => match direction.delta() {
                (0, -1) => "↑",
                (0, _) => "↓",
                (-1, _) => "←",
                _ => "→",
            }
            .into(),
            Key::Space => self.wording(rules).engine_text("key_space", &[]),
            key => key.to_string(),
        }
    }
}
