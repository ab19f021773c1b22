//! The engine's own messages: errors that stay on screen, and news that expires.

use delvers_content::Diagnostic;
use std::{collections::HashSet, time::Duration};

const NEWS_TIME: Duration = Duration::from_secs(5);

/// Limits the news, which never expires where no time passes, as in `delvers drive`.
const MOST_NEWS_KEPT: usize = 100;

#[derive(Default)]
pub(crate) struct Notices {
    /// The errors of the last load, if it was rejected. They stay until a load succeeds.
    pub load_errors: Vec<Diagnostic>,
    /// The messages of the last good load's warnings.
    load_warnings: HashSet<String>,
    /// Runtime errors of scripts. They stay until the next reload, or until they are dismissed.
    pub script_faults: Vec<Diagnostic>,
    pub news: Vec<String>,
    pub is_bad_news: bool,
    news_time_left: Duration,
}

impl Notices {
    pub fn announce(&mut self, lines: Vec<String>) {
        (self.news, self.news_time_left) = (lines, NEWS_TIME);
    }

    /// Returns a line for each warning that the last good load did not have. One that has only moved is not new.
    pub fn note_load_warnings(&mut self, warnings: &[Diagnostic]) -> Vec<String> {
        let known = std::mem::replace(&mut self.load_warnings, warnings.iter().map(|it| it.message().into()).collect());
        warnings.iter().filter(|it| !known.contains(it.message())).map(ToString::to_string).collect()
    }

    /// Adds a warning after the current news, unless it is already there, and restarts the timer.
    pub fn warn(&mut self, line: String) {
        if !self.news.contains(&line) {
            self.news.push(line);
            self.news.drain(..self.news.len().saturating_sub(MOST_NEWS_KEPT));
        }
        (self.news_time_left, self.is_bad_news) = (NEWS_TIME, true);
    }

    /// Advances the timer of the news. Returns whether any news expired.
    pub fn advance(&mut self, time: Duration) -> bool {
        self.news_time_left = self.news_time_left.saturating_sub(time);
        self.news_time_left.is_zero() && !std::mem::take(&mut self.news).is_empty()
    }

    pub fn next_change(&self) -> Option<Duration> {
        (!self.news.is_empty()).then_some(self.news_time_left)
    }
}
