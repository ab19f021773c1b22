//! Announcing warnings to the player.

use super::{App, report::MOST_FAULTS};
use delvers_content::Diagnostic;

/// A problem with the player's own files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileProblem {
    DamagedSettings,
    DamagedSwitches,
    UnsavedChoice,
}

impl App {
    /// Returns the first error of the last load, if that load was rejected.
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

    /// Warns that there is no display, for a front end that has fallen back on the terminal.
    pub fn announce_no_display(&mut self) {
        self.announce(self.wording().engine_text("no_display", &[]));
    }

    /// Shows the warning for a problem with the player's files, in the player's language.
    pub fn warn_of_file_problem(&mut self, problem: FileProblem, cause: &str) {
        let key = match problem {
            FileProblem::DamagedSettings => "settings_damaged",
            FileProblem::DamagedSwitches => "switches_damaged",
            FileProblem::UnsavedChoice => "settings_unsaved",
        };
        self.announce(self.wording().engine_text(key, &[("cause", &cause)]));
    }
}
