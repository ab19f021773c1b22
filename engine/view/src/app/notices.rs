//! What the engine itself has to say on screen: errors that stay, and news that fades.

use delvers_content::Diagnostic;
use std::time::Duration;

const NEWS_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct Notices {
    /// Why the last load was rejected. They stay until one succeeds.
    pub load_errors: Vec<Diagnostic>,
    /// They stay until the next reload, or until they are dismissed.
    pub script_faults: Vec<Diagnostic>,
    pub news: Vec<String>,
    pub is_bad_news: bool,
    news_time_left: Duration,
}

impl Notices {
    pub fn announce(&mut self, lines: Vec<String>) {
        (self.news, self.news_time_left) = (lines, NEWS_TIME);
    }

    /// Returns whether anything changed.
    pub fn advance(&mut self, time: Duration) -> bool {
        self.news_time_left = self.news_time_left.saturating_sub(time);
        self.news_time_left.is_zero() && !std::mem::take(&mut self.news).is_empty()
    }

    pub fn next_change(&self) -> Option<Duration> {
        (!self.news.is_empty()).then_some(self.news_time_left)
    }
}
