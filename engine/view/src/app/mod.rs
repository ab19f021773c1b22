//! The running application: a stack of screens over a run, and what the player is doing with them.

mod actions;
mod banners;
mod dev;
mod explore;
mod frames;
mod input;
mod notices;
mod preferences;
mod profiles;
mod recording;
mod reload;
mod screening;
mod sounds;
mod travel;
mod typing;

pub(crate) use banners::{Banner, Overflow};
pub(crate) use dev::{Dev, Row};
pub(crate) use explore::map_marks;
pub use input::Input;
pub use notices::Mishap;
pub(crate) use notices::Notices;
pub use profiles::Shelf;
pub use recording::Reel;
pub use reload::{Reload, Update};

use crate::{
    Settings,
    layout::Hotspot,
    motion::Motion,
    paint::Painted,
    scene::{Press, Subject},
    words::{Phrase, Wording, narrate},
};
use delvers_content::{
    Content, Diagnostic, Language, ModEntry, ModId, Ref,
    defs::{ItemDef, Key, PromptDef, ScreenDef, SoundDef, Tone, UiAction},
};
use delvers_grid::{Pos, Random, Size};
use delvers_world::{Command, Event, Outcome, Profile, Refusal, Rules, Start, World};
use explore::Explorer;
use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};
use travel::Travel;

const LOG_LINES: usize = 1_000;
const HINT_TURNS: u64 = 8;
/// In one report, which may span a million commands. The first are kept, since later ones tend to follow from them.
const MOST_FAULTS: usize = 1_000;
const MOST_PRINTED: usize = 10_000;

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
    system_language: Option<Language>,
    pub(crate) language: Language,
    /// The key that the next one pressed is to stand in for.
    pub(crate) rebinding: Option<Key>,
    /// Whether anyone is looking, so that things at rest are worth animating.
    is_watched: bool,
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

pub(crate) struct LogLine {
    pub phrase: Phrase,
    pub tone: Tone,
    /// Whether it came from the latest command.
    pub is_fresh: bool,
}

pub(crate) struct Hint {
    pub phrases: Vec<Phrase>,
    until_turn: u64,
}

/// What the front end has to pass on or act upon.
#[derive(Debug, Default)]
pub struct Report {
    pub events: Vec<Event>,
    pub refusal: Option<Refusal>,
    pub faults: Vec<Diagnostic>,
    pub printed: Vec<String>,
    /// What was announced as a warning.
    pub warnings: Vec<String>,
    pub requests: Vec<Request>,
    pub sounds: Vec<Ref<SoundDef>>,
    /// If so, they are to be stored.
    pub have_settings_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    SwitchMod(ModId, bool),
    SwitchGame(ModId),
    /// Of the present situation, under this name, which may be empty. Only the dev tools ask for it.
    WriteScenario(String),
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
            system_language: None,
            language: Language::english(),
            rebinding: None,
            is_watched: false,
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

    /// Does nothing until some load has succeeded.
    pub fn start_run(&mut self, start: &Start) {
        let Some(rules) = self.rules.clone() else { return };
        self.enter_run(World::start(rules, start));
        self.begin_recording(self.profile.as_ref().map(|profile| profile.name.clone()).as_deref(), false);
        self.autosave();
    }

    /// With the next seed, and what the last run handed on.
    pub fn start_next_run(&mut self) {
        self.leave_run();
        self.start_run(&self.next_run.clone());
    }

    /// Shows a run that is under way, without recording or saving it.
    pub fn showing(world: World) -> Self {
        let mut app = Self { rules: Some(world.rules().clone()), ..Self::new(world.seed()) };
        app.enter_run(world);
        app
    }

    fn enter_run(&mut self, world: World) {
        self.leave_run();
        self.next_run.seed = Random::stream(world.seed(), "next run").within(0..=999_999_999) as u64;
        (self.world, self.is_end_recorded) = (Some(world), false);
        self.absorb();
        self.focus = self.first_focus();
    }

    fn leave_run(&mut self) {
        if std::mem::take(&mut self.is_run_provisional) {
            // What it had to tell would be blamed on the run that takes its place.
            self.forget_events();
            (self.report.faults, self.report.printed, self.notices.script_faults) = Default::default();
        }
        self.world.iter().for_each(|world| self.next_run.profile = world.profile());
        (self.world, self.travel, self.cursor, self.aiming, self.focus) = (None, None, None, None, 0);
        self.motion.forget();
        self.explorer = Explorer::default();
        self.is_warned_of_loss = false;
        self.close_screens();
        self.log.clear();
        self.typed.clear();
        self.held_sounds.clear();
        self.hint = None;
        self.dev.iter_mut().for_each(Dev::forget_run);
        self.is_stale = true;
    }

    /// Plays a command, and shows what came of it.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let before = self.top_prompt_or_layer();
        let world = self.world.as_ref().filter(|_| self.screening.is_none()).ok_or(Refusal::RunOver)?;
        let known = travel::dangers(world);
        let (level, turn) = (world.level().id().clone(), world.turn());
        let moment = self.dev.as_ref().map(|_| world.moment());
        let result = self.play_on_record(Some(command));
        let world = self.world.as_ref().ok_or(Refusal::RunOver)?;
        let is_time = world.turn() != turn && world.turn() % profiles::ROUNDS_BETWEEN_SAVES == 0;
        let is_milestone = *world.level().id() != level || world.outcome().is_some() || command.is_answer();
        self.is_alarmed |= travel::dangers(world).iter().any(|id| !known.contains(id));
        if let Err(refusal) = &result {
            let reason = narrate::refusal(refusal, world.content());
            self.report.refusal = Some(refusal.clone());
            self.refuse(reason);
        } else {
            (self.cursor, self.aiming, self.is_warned_of_loss) = (None, None, false);
            self.dev.iter_mut().zip(moment).for_each(|(dev, moment)| dev.note(moment, command));
            self.age_log();
            self.typed.clear();
            self.held_sounds.clear();
        }
        self.absorb();
        if result.is_ok() && (is_time || is_milestone) {
            self.autosave();
        }
        if before != self.top_prompt_or_layer() {
            (self.focus, self.crawled, self.is_alarmed) = (self.first_focus(), 0, true);
        }
        result
    }

    fn age_log(&mut self) {
        self.log.iter_mut().rev().take_while(|line| line.is_fresh).for_each(|line| line.is_fresh = false);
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

    /// Takes in what the world has to tell.
    fn absorb(&mut self) {
        let Some(world) = &mut self.world else { return };
        let events = world.take_events();
        if !events.is_empty() {
            self.motion.follow(&events, world);
        }
        let words = Wording { content: Some(world.content()), language: &self.language };
        // A game may word something as nothing.
        let lines = narrate::log(&events, world).into_iter().filter(|(phrase, _)| !words.put(phrase).is_empty());
        self.log.extend(lines.map(|(phrase, tone)| LogLine { phrase, tone, is_fresh: true }));
        for (wait, sound) in sounds::of_events(&events, world) {
            if wait.is_zero() { self.report.sounds.push(sound) } else { self.held_sounds.push((wait, sound)) }
        }
        self.watched_cells = None;
        for event in &events {
            match event {
                Event::Arrived { .. } => {
                    self.explorer = Explorer::default();
                    self.dev.iter_mut().for_each(|dev| dev.is_revealing = false);
                }
                Event::Dropped { who, .. } if who.is_hero() => self.explorer.pass_over(who.at),
                _ => {}
            }
        }
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        self.hint.take_if(|hint| world.turn() >= hint.until_turn);
        if let Some(phrases) = Some(narrate::hints(&events, world.content())).filter(|hints| !hints.is_empty()) {
            self.hint = Some(Hint { phrases, until_turn: world.turn() + HINT_TURNS });
        }
        self.is_alarmed |= events.iter().any(|event| match event {
            Event::Damaged { who, .. } | Event::EffectBegan { who, .. } => who.is_hero(),
            Event::Woke { .. }
            | Event::Noticed { .. }
            | Event::Covered { .. }
            | Event::Arrived { .. }
            | Event::Hinted { .. } => true,
            Event::Said { tone, .. } => *tone == Tone::Warning,
            _ => false,
        });
        if world.prompt().is_some() || world.outcome().is_some() {
            self.close_screens();
        }
        self.report.events.extend(events);
        self.collect_faults();
        self.is_stale = true;
    }

    /// Even painting runs rules, so this is needed in more places than after a command.
    fn collect_faults(&mut self) {
        let Some(world) = &mut self.world else { return };
        let faults = world.take_faults();
        self.notices.script_faults.extend(faults.iter().cloned());
        self.report.faults.extend(faults);
        self.report.printed.extend(world.take_printed());
        self.notices.script_faults.truncate(MOST_FAULTS);
        self.report.faults.truncate(MOST_FAULTS);
        self.report.printed.truncate(MOST_PRINTED);
    }

    /// Logs something that the interface has to say, unless it has just said so.
    fn tell(&mut self, phrase: Phrase) {
        if self.log.back().is_none_or(|last| last.phrase != phrase || !last.is_fresh) {
            self.log.push_back(LogLine { phrase, tone: Tone::Bright, is_fresh: true });
            self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        }
        self.is_stale = true;
    }

    fn refuse(&mut self, reason: Phrase) {
        self.sound(|sounds| &sounds.refusal);
        self.tell(reason);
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

    /// On the option that the open prompt names, wherever that comes among the controls of its screen.
    fn first_focus(&mut self) -> usize {
        let named = self.world.as_ref().and_then(|world| world.content()[&world.prompt()?.def].focus.clone());
        let Some(named) = named else { return 0 };
        let chooses_it = |hotspot: &Hotspot| match &hotspot.press {
            Press::Command(Command::Choose(option)) | Press::Action(UiAction::Choose(option)) => *option == named,
            _ => false,
        };
        self.hotspots().iter().position(chooses_it).unwrap_or(0)
    }

    /// The focus stays put while this does, as when a shop opens again after a purchase.
    fn top_prompt_or_layer(&self) -> (Layer, Option<Ref<PromptDef>>) {
        (self.top_layer(), self.world.as_ref().and_then(World::prompt).map(|prompt| prompt.def.clone()))
    }

    /// Drops the events and sounds that have yet to be reported, for whoever plays more than anyone will read.
    pub fn forget_events(&mut self) {
        (self.report.events, self.report.sounds) = Default::default();
    }

    /// As `forget_events`, but for the newest of each.
    pub fn forget_all_events_but(&mut self, newest: usize) {
        let Report { events, sounds, .. } = &mut self.report;
        events.drain(..events.len().saturating_sub(newest));
        sounds.drain(..sounds.len().saturating_sub(newest));
    }

    /// Everything since this was last called.
    pub fn take_report(&mut self) -> Report {
        self.is_run_provisional = false;
        std::mem::take(&mut self.report)
    }
}
