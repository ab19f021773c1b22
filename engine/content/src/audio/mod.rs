//! Music and sounds as loaded: each stands alone, so that it can be handed to another thread.

mod notation;

pub(crate) use notation::Phrase;

use crate::{Place, defs::InstrumentDef};
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub struct Audio {
    pub source: AudioSource,
    pub is_music: bool,
    /// From 0 to 1.
    pub volume: f32,
    /// How far each playing may be off pitch, in cents.
    pub vary: f32,
    pub ducks: bool,
}

#[derive(Debug, PartialEq)]
pub enum AudioSource {
    Score(Score),
    /// The bytes of an OGG or WAV file, still unchecked, and where a definition names it.
    Recording(Arc<[u8]>, Place),
}

#[derive(Debug, PartialEq)]
pub struct Score {
    pub players: Vec<Player>,
    pub intro: Vec<Arc<Passage>>,
    pub looped: Vec<Arc<Passage>>,
    /// The delay of the echo, in seconds.
    pub echo: f64,
}

#[derive(Debug, PartialEq)]
pub struct Player {
    pub instrument: InstrumentDef,
    pub volume: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

/// Times are in seconds.
#[derive(Debug, PartialEq)]
pub struct Passage {
    pub length: f64,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Its place among the score's players.
    pub player: usize,
    pub start: f64,
    pub length: f64,
    /// As MIDI counts, where middle C is 60. Absent for a hit.
    pub key: Option<i32>,
    pub touch: Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Touch {
    Plain,
    Accented,
    /// Short and dull, as under the palm.
    Muted,
}
