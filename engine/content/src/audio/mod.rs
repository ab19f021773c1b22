//! Loaded music and sounds. Each `Audio` is self-contained, so that it can be sent to another thread.

mod notation;

pub(crate) use notation::Phrase;

use crate::{Place, defs::InstrumentDef};
use std::sync::Arc;

/// A loaded track or sound, with its playback settings.
#[derive(Debug, PartialEq)]
pub struct Audio {
    pub source: AudioSource,
    pub is_music: bool,
    /// From 0 to 1.
    pub volume: f32,
    /// The largest random change of pitch each time the sound plays, in cents.
    pub vary: f32,
    pub ducks: bool,
}

#[derive(Debug, PartialEq)]
pub enum AudioSource {
    Score(Score),
    /// The bytes of an OGG or WAV file, not yet validated, and the place where a definition names the file.
    Recording(Arc<[u8]>, Place),
}

/// Notes for the synthesiser: an intro that plays once, and then passages that loop.
#[derive(Debug, PartialEq)]
pub struct Score {
    pub players: Vec<Player>,
    pub intro: Vec<Arc<Passage>>,
    pub looped: Vec<Arc<Passage>>,
    /// The delay of the echo, in seconds.
    pub echo: f64,
}

/// One part of a score: an instrument with its volume and stereo position.
#[derive(Debug, PartialEq)]
pub struct Player {
    pub instrument: InstrumentDef,
    pub volume: f32,
    /// The stereo position, from -1 (left) to 1 (right).
    pub pan: f32,
}

/// A run of notes, such as one section of a track. All times are in seconds.
#[derive(Debug, PartialEq)]
pub struct Passage {
    pub length: f64,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// An index into `Score::players`.
    pub player: usize,
    pub start: f64,
    pub length: f64,
    /// The MIDI note number, where middle C is 60. `None` for a hit, which plays at the instrument's own pitch.
    pub key: Option<i32>,
    pub articulation: Articulation,
}

/// How a note is articulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Articulation {
    Plain,
    Accented,
    /// Short and dull, like a palm-muted string.
    Muted,
}
