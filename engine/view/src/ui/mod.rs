//! The state of the interface: all that a scene is composed from, apart from the rules and the run.

mod activity;
mod layers;
mod log;
mod notices;
mod pointing;
mod typing;

pub(crate) use activity::{Activity, Walk};
pub(crate) use layers::Layer;
pub(crate) use log::{Hint, LogLine};

use crate::{Settings, motion::Motion, words::Wording};
use delvers_content::{
    Language, ModEntry, Ref,
    defs::{Key, ScreenDef},
};
use delvers_grid::Pos;
use delvers_paint::{Medium, PaintReport, scene::Subject};
use delvers_world::{Profile, Rules, World};
use notices::Notices;
use std::{
    cell::OnceCell,
    collections::{BTreeSet, VecDeque},
};

#[derive(Default)]
pub(crate) struct Ui {
    pub activity: Activity,
    pub medium: Medium,
    /// What was in the profile store when a screen was last opened from the menu.
    pub profiles: Vec<(String, Result<Profile, String>)>,
    /// What is in the top screen's text entry.
    pub typed: String,
    pub mods: Vec<ModEntry>,
    pub log: VecDeque<LogLine>,
    pub hint: Option<Hint>,
    pub motion: Motion,
    pub notices: Notices,
    /// Screens that the player has opened, over whatever the run shows.
    pub opened: Vec<Ref<ScreenDef>>,
    /// For each of those, where the focus was as it opened.
    pub focus_beneath: Vec<usize>,
    /// Which of the top screen's buttons the keys would press.
    pub focus: usize,
    /// Where the focus last was in a list of that screen.
    pub left_list_at: Option<usize>,
    /// The profile last played, if its run is under way.
    pub resumable: Option<String>,
    /// What the pointer is on, among things that have details.
    pub hovered: Option<Subject>,
    /// What is known of the last picture.
    pub painted: PaintReport,
    /// How many of the newest lines the history has scrolled past.
    pub scrolled: usize,
    /// How far a crawl has rolled, in pixels.
    pub crawled: i32,
    pub settings: Settings,
    pub language: Language,
    /// Whether anyone is looking, so that things at rest are worth animating.
    pub has_audience: bool,
    /// Where the mouse is on the canvas, unless a key was used since.
    pub pointer: Option<Pos>,
    /// The dev tools' `reveal` is on, so creatures show wherever the map has been seen.
    pub is_revealing: bool,
    /// Finding the watched cells runs scripts, so they are kept until the run changes.
    pub watched_cells: OnceCell<BTreeSet<Pos>>,
}

impl Ui {
    pub fn wording<'a>(&'a self, rules: Option<&'a Rules>) -> Wording<'a> {
        Wording { rules, language: &self.language }
    }

    /// The cells on which an enemy in sight would notice the hero.
    pub fn watched_cells(&self, world: &mut World) -> &BTreeSet<Pos> {
        self.watched_cells.get_or_init(|| world.watched_cells())
    }

    /// What to press for a key that a screen names, as it is printed.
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
            Key::Space => self.wording(rules).say("key_space", &[]),
            key => key.to_string(),
        }
    }
}
