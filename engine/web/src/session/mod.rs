//! A game that is running in a page: starting it, switching to another, and doing what its app asks for.

mod input;
mod opening;
mod output;

use crate::{
    library::Library,
    memory::Memory,
    protocol::{News, Start, Surroundings},
};
use delvers_content::{ModId, Search};
use delvers_grid::{Random, Size};
use delvers_host::{Home, ModLoader};
use delvers_paint::Canvas;
use delvers_view::{App, FileProblem, Request, TouchScreen};
use delvers_world::{Date, Rules};
use std::{cell::Cell, rc::Rc, sync::Arc, time::Duration};

/// What stays the same from game to game.
struct Page {
    library: Library,
    home: Home<Memory>,
    surroundings: Surroundings,
    today: Rc<Cell<Date>>,
    seeds: Random,
}

struct Game {
    id: ModId,
    app: App,
    loader: ModLoader,
    /// The fingerprint of the last load.
    edition: u64,
}

pub(crate) struct Session {
    page: Page,
    game: Game,
    canvas: Canvas,
    news: Vec<News>,
    /// Whether anything but time has happened since the last report.
    has_changed: bool,
    /// Whether the canvas has to be placed again, even if it looks the same.
    has_moved: bool,
}

impl Page {
    /// Opens a game with the player's mods and saves.
    fn open(&mut self, id: &ModId, seed: Option<u64>) -> Game {
        let mut app = App::new(seed.unwrap_or_else(|| self.seeds.within(0..=999_999_999) as u64));
        let (today, mut search) = (self.today.clone(), self.library.search(id, &self.home));
        app.use_calendar(move || today.get());
        app.use_profile_store(Box::new(self.home.saves(id)));
        app.use_replay_store(Box::new(self.home.replays(id)));
        let switches = self.home.switches().read_into(&mut search);
        let mut game = self.load(app, search);
        switches.unwrap_or_else(|cause| game.app.warn_of_file_problem(FileProblem::DamagedSwitches, &cause));
        game
    }

    fn load(&self, mut app: App, search: Search) -> Game {
        app.adapt_to_browser();
        self.adapt(&mut app);
        let mut game = Game { id: search.game.clone(), app, loader: ModLoader::new(search), edition: 0 };
        game.reload();
        self.home.settings().load_into(&mut game.app);
        game
    }

    fn adapt(&self, app: &mut App) {
        let Surroundings { width, height, ratio, is_phone, is_player_present, is_motion_reduced, .. } =
            self.surroundings;
        app.set_touch_screen(
            is_phone.then_some(TouchScreen { size: Size { w: width.into(), h: height.into() }, ratio }),
        );
        app.set_player_present(is_player_present);
        app.prefer_reduced_motion(is_motion_reduced);
        app.prefer_languages(&self.surroundings.languages);
    }
}

impl Game {
    fn reload(&mut self) {
        let load = self.loader.load();
        self.edition = load.fingerprint;
        self.app.apply(load.into());
    }

    fn if_loaded(self) -> Result<Self, String> {
        self.app.load_error().map(|fault| fault.to_string()).map_or(Ok(self), Err)
    }
}

impl Session {
    /// Starts the game that a link names. If the link is wrong, the player is told, and gets the usual game.
    pub fn start(start: Start, library: Library, home: Home<Memory>) -> Self {
        let Start { game, seed, is_dated, profile, random, today, surroundings } = start;
        let usual = ModId::from(library.bundle.game.as_str());
        let (today, seeds) = (Rc::new(Cell::new(today)), Random::stream(random.into(), "seeds"));
        let (mut page, mut faults) = (Page { library, home, surroundings, today, seeds }, Vec::new());
        let seed = seed.and_then(|text| {
            let fault = || format!("a seed is a whole number from 0 to {}, and `{text}` is not", u64::MAX);
            text.trim().parse().inspect_err(|_| faults.push(fault())).ok()
        });
        let linked = game.map(|id| page.open(&id.as_str().into(), seed).if_loaded());
        let linked = linked.and_then(|game| game.map_err(|cause| faults.push(cause)).ok());
        let mut game = linked.unwrap_or_else(|| page.open(&usual, seed));
        match (seed, profile) {
            _ if !faults.is_empty() => {}
            _ if is_dated => faults.extend((!game.app.offer_dated_run()).then(|| "this game has no daily run".into())),
            (Some(seed), _) => game.app.offer_seed(seed),
            (None, name) => name.iter().for_each(|name| game.app.resume_profile(name)),
        }
        let news = faults.into_iter().map(|cause| News::BadLink { cause }).collect();
        Self { page, game, canvas: Canvas::default(), news, has_changed: true, has_moved: true }
    }

    pub fn rules(&self) -> Option<&Arc<Rules>> {
        self.game.app.rules()
    }

    pub fn app(&mut self) -> &mut App {
        self.has_changed = true;
        &mut self.game.app
    }

    pub fn reload(&mut self) {
        self.has_changed = true;
        self.game.reload();
    }

    pub fn adapt_to(&mut self, surroundings: Surroundings) {
        (self.page.surroundings, self.has_changed, self.has_moved) = (surroundings, true, true);
        self.page.adapt(&mut self.game.app);
    }

    pub fn advance(&mut self, time: Duration, today: Date) {
        self.page.today.set(today);
        self.game.app.advance(time);
    }

    /// Saves and leaves the present game for `next`.
    fn enter(&mut self, next: Game) {
        self.game.app.close_profile();
        (self.game, self.has_changed) = (next, true);
    }

    /// If the game fails to load, the present one stays and shows the error.
    fn switch_to(&mut self, id: &ModId) {
        self.game.app.save_pending_play();
        match self.page.open(id, None).if_loaded() {
            Ok(next) => self.enter(next),
            Err(cause) => self.game.app.announce(cause),
        }
    }

    /// Returns the text to copy, if that is what is asked for.
    fn grant(&mut self, request: Request) -> Option<String> {
        match request {
            // Only leaving a replay quits, since a page cannot close itself.
            Request::Quit => self.switch_to(&self.game.id.clone()),
            Request::SwitchGame(id) => self.switch_to(&id),
            Request::Choose(choice) => {
                self.page.home.switches().store(choice.clone(), &mut self.game.app);
                self.game.loader.choose(choice);
                self.game.reload();
            }
            Request::Copy(text) => return Some(text),
            Request::WriteScenario(_) => {}
        }
        None
    }
}
