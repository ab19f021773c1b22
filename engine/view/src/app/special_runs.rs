//! Runs that a screen asks for: today's dated run, or that of a typed seed.

use super::App;
use delvers_content::defs::{ScreenDef, UiAction, Widget};
use delvers_world::{Date, Start, Wanted};
use unicode_normalization::UnicodeNormalization;

impl App {
    /// Sets where today's date comes from. Without a calendar there are no dated runs.
    pub fn use_calendar(&mut self, today: impl Fn() -> Date + 'static) {
        self.calendar = Some(Box::new(today));
    }

    /// Reads the date as a screen opens, so that the run is that of the date on the screen, even after midnight.
    pub(super) fn read_calendar(&mut self) {
        self.ui.today = self.calendar.as_ref().map(|today| today());
    }

    /// Opens the first screen that `is_wanted`, and returns whether the game has one.
    fn open_screen_where(&mut self, is_wanted: impl Fn(&ScreenDef) -> bool) -> bool {
        let screens = self.content().into_iter().flat_map(|content| content.all::<ScreenDef>());
        let found = screens.filter(|(_, screen)| is_wanted(screen)).map(|(id, _)| id.clone()).next();
        found.map(|id| self.perform(&UiAction::Open(id))).is_some()
    }

    /// Opens the screen of the dated run, and returns whether the game has one.
    pub fn offer_dated_run(&mut self) -> bool {
        self.open_screen_where(|screen| screen.dated)
    }

    /// Opens the screen for playing a seed, with this one typed in. In a game without one, the next run has this seed.
    pub fn offer_seed(&mut self, seed: u64) {
        if self.open_screen_where(|screen| screen.widgets().iter().any(|it| matches!(it, Widget::SeedEntry))) {
            self.ui.typed = seed.to_string();
        } else {
            self.next_run.seed = seed;
            self.announce(self.wording().engine_text("next_seed", &[("seed", &seed.to_string())]));
        }
    }

    /// Opens the screen of the mods, if the game has one.
    pub fn show_mods(&mut self) {
        self.open_screen_where(|screen| screen.widgets().iter().any(|it| matches!(it, Widget::Mods)));
    }

    pub(super) fn is_typing_a_seed(&self) -> bool {
        self.shows(|widget| matches!(widget, Widget::SeedEntry))
    }

    /// Returns the run that a profile plays if it is picked on the top screen. The error is a sentence for the player.
    pub(super) fn run_of_screen(&self) -> Result<(Start, Wanted), String> {
        let (usual, words) = (self.next_run.clone(), self.wording());
        let Some(content) = self.content() else { return Ok((usual, Wanted::Usual)) };
        if self.top_layer().screen(content, self.world.as_ref()).is_some_and(|screen| screen.dated) {
            let today = self.ui.today.ok_or_else(|| words.engine_text("no_date", &[]))?;
            return Ok((usual.on_date(today, content), Wanted::AsStarted));
        }
        if !self.is_typing_a_seed() {
            return Ok((usual, Wanted::Usual));
        }
        // A seed may be copied with its digits in groups, or typed with an input method's wide digits.
        let digits: String = self.ui.typed.nfkc().filter(|it| !it.is_whitespace()).collect();
        let seed = digits.parse().map_err(|_| words.engine_text("not_a_seed", &[]))?;
        Ok((Start { seed, ..usual }, Wanted::AsStarted))
    }
}
