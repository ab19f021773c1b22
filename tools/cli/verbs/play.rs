//! `delvers play`.

use crate::{
    arguments::Play,
    output::{Failure, note, note_diagnostics, note_printed},
    places,
};
use delvers_audio::Speaker;
use delvers_content::{Search, printable};
use delvers_view::{App, Mishap, Reload, Request};
use delvers_window::Window;
use delvers_workbench::{Library, Load, SettingsFile, Switches, Watch};
use delvers_world::Start;
use std::{
    ops::ControlFlow,
    sync::{Arc, OnceLock, mpsc::channel},
    time::{SystemTime, UNIX_EPOCH},
};

pub fn play(arguments: &Play) -> Result<(), Failure> {
    let switches = places::home().map(|home| Switches::at(home.join("mods.yaml")));
    let stored = switches.as_ref().map_or(Ok(Default::default()), Switches::read);
    let search = Search { switches: Some(stored.clone().unwrap_or_default()), ..places::search(&arguments.mods) };

    let (sender, reloads) = channel();
    let waker = Arc::new(OnceLock::<delvers_window::Waker>::new());
    let window_waker = waker.clone();
    let (first, watch) = Library::new(search).watch(move |load| {
        _ = sender.send(load);
        window_waker.get().inspect(|waker| waker.wake());
    });
    // Short enough to read off the screen and type back in.
    let from_clock =
        || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_micros() as u64 % 1_000_000_000);
    let seed = arguments.seed.unwrap_or_else(from_clock);
    let mut session =
        Session { arguments, seed, switches, settings: places::settings(), speaker: Speaker::open(), watch };
    let mut app = App::new(seed);
    places::saves(&arguments.mods).into_iter().for_each(|shelf| app.keep_profiles_on(shelf));
    app.prefer_language(&sys_locale::get_locale().unwrap_or_default());
    session.take_in(first, &mut app)?;
    session.settings.iter().for_each(|file| file.load_into(&mut app));
    if let Err(cause) = stored {
        app.announce_mishap(Mishap::DamagedSwitches, &cause);
    }

    let title = app.rules().map_or("delvers", |rules| rules.content().title());
    let window = Window::open(&printable(title)).map_err(|error| Failure::Error(error.to_string()))?;
    _ = waker.set(window.waker());
    let mut outcome = Ok(());
    window.run(&mut app, |app| {
        outcome = reloads.try_iter().try_for_each(|load| session.take_in(load, app));
        if outcome.is_ok() { session.serve(app) } else { ControlFlow::Break(()) }
    });
    app.close_profile();
    _ = session.serve(&mut app);
    outcome
}

struct Session<'a> {
    arguments: &'a Play,
    seed: u64,
    switches: Option<Switches>,
    settings: Option<SettingsFile>,
    speaker: Speaker,
    watch: Watch,
}

impl Session<'_> {
    /// `--level` takes effect with the first load that succeeds.
    fn take_in(&self, load: Load, app: &mut App) -> Result<(), Failure> {
        let wanted = load.rules.as_ref().filter(|_| app.rules().is_none()).zip(self.arguments.level.as_deref());
        let level = wanted.map(|(rules, level)| super::level_named(level, rules.content())).transpose()?;
        match app.apply(load.into()) {
            Reload::Applied { changes, diagnostics } => {
                note_diagnostics(&diagnostics);
                changes.iter().for_each(|change| note(printable(change)));
            }
            Reload::Rejected { diagnostics } => note_diagnostics(&diagnostics),
        }
        if level.is_some() {
            app.start_run(&Start { seed: self.seed, level, ..Start::default() });
        }
        Ok(())
    }

    fn serve(&mut self, app: &mut App) -> ControlFlow<()> {
        let report = app.take_report();
        self.settings.iter().filter(|_| report.have_settings_changed).for_each(|file| file.store_from(app));
        let [music, sounds] = [app.settings().music, app.settings().sounds].map(|volume| volume.get() as f32 / 100.0);
        self.speaker.set_volumes(music, sounds);
        if let Some(content) = app.rules().map(|rules| rules.content()) {
            // Music that cannot be heard is not worth synthesising.
            self.speaker.play_music(app.music().filter(|_| music > 0.0), content);
            report.sounds.iter().for_each(|sound| self.speaker.play_sound(sound, content));
        }
        note_diagnostics(&report.faults);
        note_printed(&report.printed);
        report.warnings.iter().for_each(|warning| note(printable(warning)));
        for request in report.requests {
            let Request::SwitchMod(id, is_on) = request else { return ControlFlow::Break(()) };
            if let Some(Err(error)) = self.switches.as_ref().map(|switches| switches.set(id.clone(), is_on)) {
                app.announce_mishap(Mishap::UnsavedChoice, &error.to_string());
            }
            self.watch.switch(id, is_on);
        }
        ControlFlow::Continue(())
    }
}
