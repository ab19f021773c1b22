//! Dated runs, which are the same for everyone who plays on one date.

use delvers_content::Content;
use delvers_grid::Random;
use serde::{Deserialize, Serialize};

/// A day of the calendar. The host supplies it, since the world reads no clock.
pub type Date = chrono::NaiveDate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dated {
    pub date: Date,
    /// Whether the profile had begun a run of this date before. A retry gets no score.
    #[serde(default)]
    pub is_retry: bool,
}

impl Dated {
    pub fn first_try(date: Date) -> Self {
        Self { date, is_retry: false }
    }

    /// The date's seed. It is short enough to read off the screen.
    pub fn seed(self, content: &Content) -> u64 {
        Random::stream(0, &format!("{} {}", content.game_id(), self.date)).within(0..=999_999_999) as u64
    }
}
