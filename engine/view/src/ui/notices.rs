//! The engine's own messages: errors that stay on screen, and news that fades.

use delvers_content::Diagnostic;
use std::time::Duration;

const NEWS_TIME: Duration = Duration::from_secs(5);

/// Where no time passes, as in `drive`, news never fades.
const MOST_NEWS_KEPT: usize = 100;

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

    /// After the news that is showing, unless it is among it.
    pub fn warn(&mut self, line: String) {
        if !self.news.contains(&line) {
            self.news.push(line);
            self.news.drain(..self.news.len().saturating_sub(MOST_NEWS_KEPT));
        }
        (self.news_time_left, self.is_bad_news) = (NEWS_TIME, true);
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
