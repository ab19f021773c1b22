//! An app in its window, with its mods reloading, its sound and its settings.

use crate::{
    arguments::Mods,
    output::{Failure, note, note_diagnostics, note_printed},
    places,
};
use delvers_audio::Speaker;
use delvers_content::{Search, printable};
use delvers_view::{App, Mishap, Reload, Request};
use delvers_window::Window;
use delvers_workbench::{Library, Load, SettingsFile, Switches, Watch, scenario};
use std::{
    ops::ControlFlow,
    path::PathBuf,
    sync::{Arc, OnceLock, mpsc::channel},
};

/// With `switches`, the mods that the player has on join in. `begin` is called after the first load that succeeds.
pub fn run(
    mut app: App,
    mods: &Mods,
    switches: Option<Switches>,
    begin: impl FnOnce(&mut App) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let stored = switches.as_ref().map(Switches::read);
    let search = Search { switches: stored.clone().map(Result::unwrap_or_default), ..places::search(mods) };
    let (sender, reloads) = channel();
    let waker = Arc::new(OnceLock::<delvers_window::Waker>::new());
    let window_waker = waker.clone();
    let (first, watch) = Library::new(search).watch(move |load| {
        _ = sender.send(load);
        window_waker.get().inspect(|waker| waker.wake());
    });
    let mut begin = Some(begin);
    let mut take_in = |load: Load, app: &mut App| {
        report(app.apply(load.into()));
        begin.take_if(|_| app.rules().is_some()).map_or(Ok(()), |begin| begin(app))
    };
    let (settings, scenarios) = (places::settings(), places::new_scenarios(mods));
    let mut session = Session { switches, settings, speaker: Speaker::open(), watch, scenarios };
    app.prefer_language(&sys_locale::get_locale().unwrap_or_default());
    take_in(first, &mut app)?;
    session.settings.iter().for_each(|file| file.load_into(&mut app));
    if let Some(Err(cause)) = stored {
        app.announce_mishap(Mishap::DamagedSwitches, &cause);
    }

    let title = app.rules().map_or("delvers", |rules| rules.content().title());
    let window = Window::open(&printable(title)).map_err(|error| Failure::Error(error.to_string()))?;
    _ = waker.set(window.waker());
    let mut outcome = Ok(());
    window.run(&mut app, |app| {
        outcome = reloads.try_iter().try_for_each(|load| take_in(load, app));
        if outcome.is_ok() { session.serve(app) } else { ControlFlow::Break(()) }
    });
    app.close_profile();
    _ = session.serve(&mut app);
    outcome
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

struct Session {
    switches: Option<Switches>,
    settings: Option<SettingsFile>,
    speaker: Speaker,
    watch: Watch,
    scenarios: PathBuf,
}

impl Session {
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
            match request {
                Request::Quit => return ControlFlow::Break(()),
                Request::WriteScenario(name) => _ = scenario::write_for(app, &name, &self.scenarios),
                Request::SwitchMod(id, is_on) => {
                    if let Some(Err(error)) = self.switches.as_ref().map(|switches| switches.set(id.clone(), is_on)) {
                        app.announce_mishap(Mishap::UnsavedChoice, &error.to_string());
                    }
                    self.watch.switch(id, is_on);
                }
            }
        }
        ControlFlow::Continue(())
    }
}
