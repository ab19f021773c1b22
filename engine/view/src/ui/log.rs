//! The message log's lines, and hints.

use crate::words::Phrase;
use delvers_content::defs::Tone;

pub(crate) struct LogLine {
    pub phrase: Phrase,
    pub tone: Tone,
    /// Whether the line came from the latest command.
    pub is_fresh: bool,
    /// How many times in a row the line was logged.
    pub count: usize,
    /// Rises with each line of a run that is logged, repeated or not.
    pub number: u64,
}

pub(crate) struct Hint {
    pub phrases: Vec<Phrase>,
    pub until_turn: u64,
}
