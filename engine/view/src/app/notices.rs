//! Announcing warnings to the player.

use super::{App, report::MOST_FAULTS};
use delvers_content::Diagnostic;

/// Something that went wrong with the player's own files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mishap {
    DamagedSettings,
    DamagedSwitches,
    UnsavedChoice,
}

impl App {
    /// The first reason why the last load was rejected, if it was.
    pub fn load_error(&self) -> Option<&Diagnostic> {
        self.ui.notices.load_errors.first()
    }

    /// Shows a warning for a few seconds.
    pub fn announce(&mut self, message: String) {
        self.report.warnings.push(message.clone());
        self.report.warnings.truncate(MOST_FAULTS);
        self.ui.notices.warn(message);
        self.is_stale = true;
    }

    /// For a front end that has fallen back on the terminal.
    pub fn announce_no_display(&mut self) {
        self.announce(self.wording().say("no_display", &[]));
    }

    /// As `announce`, in the player's language.
    pub fn announce_mishap(&mut self, mishap: Mishap, cause: &str) {
        let key = match mishap {
            Mishap::DamagedSettings => "settings_damaged",
            Mishap::DamagedSwitches => "switches_damaged",
            Mishap::UnsavedChoice => "settings_unsaved",
        };
        self.announce(self.wording().say(key, &[("cause", &cause)]));
    }
}
