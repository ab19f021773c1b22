//! What the front end is told, and asked to do.

use super::App;
use delvers_content::{Diagnostic, ModId, Ref, defs::SoundDef};
use delvers_world::{Event, Refusal};

/// In one report, which may span a million commands. The first are kept, since later ones tend to follow from them.
pub(super) const MOST_FAULTS: usize = 1_000;
const MOST_PRINTED: usize = 10_000;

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

impl App {
    /// Even painting runs rules, so this is needed in more places than after a command.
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
