//! The lines that the player has been told.

use crate::words::Phrase;
use delvers_content::defs::Tone;

pub(crate) struct LogLine {
    pub phrase: Phrase,
    pub tone: Tone,
    /// Whether it came from the latest command.
    pub is_fresh: bool,
    /// How many times in a row it was said.
    pub count: usize,
}

pub(crate) struct Hint {
    pub phrases: Vec<Phrase>,
    pub until_turn: u64,
}
