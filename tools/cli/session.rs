//! Runs an app in a front end, with hot reloading, audio and stored settings.

use crate::{
    arguments::Mods,
    front_end::{self, Waker},
    output::{Failure, note, note_diagnostics, note_printed},
    places,
};
use arboard::Clipboard;
use delvers_audio::Speaker;
use delvers_content::{ModId, Search, printable};
use delvers_host::{Load, ModLoader, SettingsFile, SwitchesFile, Watch, crash};
use delvers_view::{App, FileProblem, Reload, Request};
use delvers_workbench::scenario;
use std::{
    ops::ControlFlow,
    path::PathBuf,
    sync::mpsc::{Receiver, channel},
};

/// The options of a session.
pub struct Plan<'a> {
    pub mods: &'a Mods,
    /// The player's mod switches. If given, the mods that are switched on are loaded too.
    pub switches: Option<SwitchesFile>,
    pub wants_terminal: bool,
    /// Creates the app, for the first game and for each game that the player switches to.
    pub new_app: &'a dyn Fn(&ModId) -> App,
}

/// Runs a session until it ends. Calls `begin` after the first successful load.
pub fn run(plan: Plan<'_>, begin: impl FnOnce(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
    let (waker, wants_terminal) = (Waker::default(), plan.wants_terminal);
    let search = places::search(plan.mods);
    let (game_id, (mut app, game)) = (search.game.clone(), Game::open(&plan, search, &waker));
    // An unknown game is a usage error. No edit can fix it, so do not wait for a reload.
    if app.rules().is_none() && app.mods().iter().all(|entry| entry.id != game_id && entry.problems.is_empty()) {
        return Err(Failure::Usage(format!("`{game_id}` cannot be played")));
    }
    let mut begin = Some(begin);
    let mut begin_if_loaded =
        |app: &mut App| begin.take_if(|_| app.rules().is_some()).map_or(Ok(()), |begin| begin(app));
    crash::catch(|| begin_if_loaded(&mut app)).map_err(|panic| Failure::after(&panic, &mut app))??;

    let (settings, scenarios) = (places::settings(), places::new_scenarios(plan.mods));
    let mut session =
        Session { plan, game, waker: waker.clone(), settings, speaker: Speaker::open(), scenarios, clipboard: None };
    let mut outcome = Ok(());
    let on_wake = |app: &mut App| {
        session.game.reloads.try_iter().for_each(|load| report(app.apply(load.into())));
        outcome = begin_if_loaded(app);
        if outcome.is_ok() { session.process_report(app) } else { ControlFlow::Break(()) }
    };
    let shown = crash::catch(|| front_end::show(&mut app, wants_terminal, &waker, on_wake));
    let shown = shown.map_err(|panic| Failure::after(&panic, &mut app))?;
    app.close_profile();
    _ = session.process_report(&mut app);
    shown.and(outcome).and(if app.has_unsaved_play() { Err(Failure::unsaved()) } else { Ok(()) })
}

fn report(reload: Reload) {
    match reload {
        Reload::Applied { changes, diagnostics } => {
            note_diagnostics(&diagnostics);
            changes.iter().for_each(|change| note(printable(change)));
        }
        Reload::Rejected { diagnostics } => note_diagnostics(&diagnostics),
    }
}

/// The watcher of the current game's files, and the reloads that it sends.
struct Game {
    watch: Watch,
    reloads: Receiver<Load>,
}

impl Game {
    fn open(plan: &Plan<'_>, mut search: Search, waker: &Waker) -> (App, Self) {
        let mut app = (plan.new_app)(&search.game);
        let stored = plan.switches.as_ref().map(|file| file.read_into(&mut search));
        let ((sender, reloads), waker) = (channel(), waker.clone());
        let (first, watch) = ModLoader::new(search).watch(move |load| {
            _ = sender.send(load);
            waker.wake();
        });
        app.prefer_languages(sys_locale::get_locales());
        report(app.apply(first.into()));
        places::settings().iter().for_each(|file| file.load_into(&mut app));
        if let Some(Err(cause)) = stored {
            app.warn_of_file_problem(FileProblem::DamagedSwitches, &cause);
        }
        (app, Self { watch, reloads })
    }
}

struct Session<'a> {
    plan: Plan<'a>,
    game: Game,
    waker: Waker,
    settings: Option<SettingsFile>,
    speaker: Speaker,
    scenarios: PathBuf,
    /// Opened on first use, and then kept, since under X11 the copied text lasts only as long as its owner.
    clipboard: Option<Clipboard>,
}

impl Session<'_> {
    /// Acts on the app's report: stores settings, plays audio, prints diagnostics and handles requests.
    fn process_report(&mut self, app: &mut App) -> ControlFlow<()> {
        let report = app.take_report();
        self.settings.iter().filter(|_| report.have_settings_changed).for_each(|file| file.store_from(app));
        let [music, sounds] = [app.settings().music, app.settings().sounds].map(|volume| volume.get() as f32 / 100.0);
        self.speaker.set_volumes(music, sounds);
        if let Some(content) = app.rules().map(|rules| rules.content()) {
            // Do not synthesise muted music.
            self.speaker.play_music(app.music().filter(|_| music > 0.0), content);
            report.sounds.iter().for_each(|sound| self.speaker.play_sound(sound, content));
        }
        note_diagnostics(&report.faults);
        note_printed(&report.printed);
        report.warnings.iter().for_each(|warning| note(printable(warning)));
        for request in report.requests {
            match request {
                Request::Quit => return ControlFlow::Break(()),
                Request::WriteScenario(name) => _ = scenario::write_current_run(app, &name, &self.scenarios),
                Request::Copy(text) => app.report_copy(self.copy(text).map_err(|error| error.to_string())),
                Request::SwitchGame(id) => {
                    self.switch_game(app, id);
                    return self.process_report(app);
                }
                Request::Choose(choice) => {
                    self.plan.switches.iter().for_each(|file| file.store(choice.clone(), app));
                    self.game.watch.choose(choice);
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        self.clipboard.insert(clipboard).set_text(text)
    }

    /// Switches to `game`. If it fails to load, the current game stays and shows the error, so the player keeps a menu.
    fn switch_game(&mut self, app: &mut App, game: ModId) {
        if !app.prepare_to_leave() {
            return;
        }
        let mut search = places::search(self.plan.mods);
        if search.game != game {
            // The `--mod`s were meant for the first game. In any other game they are available, but not required.
            search.built_in.splice(..0, std::mem::take(&mut search.named));
            search.given_options.clear();
        }
        let (next, files) = Game::open(&self.plan, Search { game, ..search }, &self.waker);
        match next.load_error() {
            Some(fault) => app.announce(fault.to_string()),
            None => {
                app.close_profile();
                (*app, self.game) = (next, files);
            }
        }
    }
}
