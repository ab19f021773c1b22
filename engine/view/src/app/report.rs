//! The app's output to the front end: events, diagnostics, sounds and requests.

use super::App;
use delvers_content::{Diagnostic, Id, ModId, OptionValue, Ref, defs::SoundDef};
use delvers_world::{Event, Refusal};

/// The most script errors in a report, which may span a million commands. The first are kept, as they cause the rest.
pub(super) const MOST_FAULTS: usize = 1_000;
const MOST_PRINTED: usize = 10_000;

/// What the front end has to pass on or act upon.
#[derive(Debug, Default)]
pub struct Report {
    pub events: Vec<Event>,
    pub refusal: Option<Refusal>,
    pub faults: Vec<Diagnostic>,
    pub printed: Vec<String>,
    /// The warnings that were shown to the player.
    pub warnings: Vec<String>,
    pub requests: Vec<Request>,
    pub sounds: Vec<Ref<SoundDef>>,
    /// Whether the settings have changed, and so need to be stored.
    pub have_settings_changed: bool,
}

/// Something that the app asks the front end to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    /// Stores the choice, and loads the mods again with it.
    Choose(Choice),
    SwitchGame(ModId),
    /// Puts the text on the clipboard. The front end answers with [`App::report_copy`].
    Copy(String),
    /// Writes the current situation as a scenario of this name, which may be empty. Only the dev tools request it.
    WriteScenario(String),
}

/// Something that the player has changed on the Mods screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Switch(ModId, bool),
    Option(Id, OptionValue),
}

impl App {
    /// Tells the player whether a text has reached the clipboard.
    pub fn report_copy(&mut self, result: Result<(), String>) {
        let words = self.wording();
        self.announce(match result {
            Ok(()) => words.engine_text("copied", &[]),
            Err(cause) => words.engine_text("copy_failed", &[("cause", &cause)]),
        });
    }

    /// Collects script errors and printed lines from the world. Needed after painting too, since painting runs scripts.
    pub(super) fn collect_faults(&mut self) {
        let Some(world) = &mut self.world else { return };
        let faults = world.take_faults();
        self.ui.notices.script_faults.extend(faults.iter().cloned());
        self.report.faults.extend(faults);
        self.report.printed.extend(world.take_printed());
        self.ui.notices.script_faults.truncate(MOST_FAULTS);
        self.report.faults.truncate(MOST_FAULTS);
        self.report.printed.truncate(MOST_PRINTED);
    }

    /// Drops the events and sounds that have not been reported, for a caller that plays many commands unobserved.
    pub fn forget_events(&mut self) {
        (self.report.events, self.report.sounds) = Default::default();
    }

    /// Like `forget_events`, but keeps the `newest` events and as many sounds.
    pub fn forget_all_events_but(&mut self, newest: usize) {
        let Report { events, sounds, .. } = &mut self.report;
        events.drain(..events.len().saturating_sub(newest));
        sounds.drain(..sounds.len().saturating_sub(newest));
    }

    /// Returns everything that was reported since the last call.
    pub fn take_report(&mut self) -> Report {
        self.is_run_provisional = false;
        std::mem::take(&mut self.report)
    }
}
