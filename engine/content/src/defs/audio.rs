//! Music and sounds: written as notes for synthesised instruments, or recorded.

use super::{Percent, Within};
use crate::{Id, Name, Ref, expected::check, id::checked_text};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

type Milliseconds = Within<0, 3_000>;
type Hertz = Within<20, 20_000>;
type Semitones = Within<-48, 48>;
/// In percent.
type Volume = Within<0, 400>;
/// From left to right.
type Pan = Within<-100, 100>;
type Tempo = Within<20, 400>;
type BarLength = Within<1, 128>;

fn full() -> Volume {
    Within::of(100)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    #[default]
    Sine,
    Triangle,
    Square,
    Pulse,
    Saw,
    Organ,
    Choir,
    /// A plucked string, which dies away by itself.
    Pluck,
    /// Partials that are out of tune with each other, as in a bell or a blade.
    Metal,
    Noise,
}

/// A voice of the synthesiser.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct InstrumentDef {
    /// Its oscillator.
    pub wave: Wave,
    /// What a hit, which names no note, sounds at.
    pub pitch: Hertz,
    /// The milliseconds that a note takes to rise.
    pub attack: Milliseconds,
    /// The time to fall most of the way to `sustain`.
    pub decay: Milliseconds,
    /// The level of a held note, in percent.
    pub sustain: Percent,
    /// The milliseconds that a note takes to die away.
    pub release: Milliseconds,
    /// Sounded with each note, above it, and distorted with it.
    pub chord: Vec<Semitones>,
    /// Adds a second oscillator this many cents away.
    pub detune: Within<0, 100>,
    /// Played twice, a little differently, left and right.
    pub doubled: bool,
    /// A note starts this far from its pitch, and slides there in `slide_time`.
    pub slide: Semitones,
    /// In milliseconds.
    pub slide_time: Milliseconds,
    /// In cents. It sets in as a note is held.
    pub vibrato: Within<0, 1_200>,
    /// The share of noise in the wave.
    pub noise: Percent,
    /// Distortion, in percent.
    pub drive: Percent,
    /// What is above this many hertz is cut.
    pub low_pass: Hertz,
    /// A note starts with `low_pass` this much higher, and it falls back over `decay`.
    pub sweep: Within<-20_000, 20_000>,
    /// What is below this many hertz is cut.
    pub high_pass: Hertz,
    /// How much of it is echoed, in percent.
    pub echo: Percent,
    /// In percent.
    pub volume: Volume,
}

impl Default for InstrumentDef {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            pitch: Within::of(440),
            attack: Within::of(2),
            decay: Within::of(200),
            sustain: Within::of(100),
            release: Within::of(30),
            chord: Vec::new(),
            detune: Within::of(0),
            doubled: false,
            slide: Within::of(0),
            slide_time: Within::of(100),
            vibrato: Within::of(0),
            noise: Within::of(0),
            drive: Within::of(0),
            low_pass: Within::of(20_000),
            sweep: Within::of(0),
            high_pass: Within::of(20),
            echo: Within::of(0),
            volume: full(),
        }
    }
}

/// An OGG or WAV file, as `mod:folder/name.ogg`.
#[derive(Debug)]
pub struct AudioPath(pub(crate) Id);

impl<'de> Deserialize<'de> for AudioPath {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, check::AUDIO).map(|text| Self(Id::from(&*text)))
    }
}

/// A track, as a score or from a file.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MusicDef {
    /// It overrules the score, and is looped whole.
    pub file: Option<AudioPath>,
    /// In percent.
    pub volume: Percent,
    /// Beats a minute.
    pub tempo: Tempo,
    /// Steps to a beat.
    pub beat: Within<1, 24>,
    /// Steps to a bar.
    pub bar: BarLength,
    /// The players, by name.
    pub parts: IndexMap<Name, PartDef>,
    /// Passages of notes, by name.
    pub sections: IndexMap<Name, SectionDef>,
    /// The sections that are played once.
    pub intro: Vec<Name>,
    /// Those that then go round for ever.
    #[serde(rename = "loop")]
    pub looped: Vec<Name>,
}

impl Default for MusicDef {
    fn default() -> Self {
        Self {
            file: None,
            volume: Within::of(100),
            tempo: Within::of(120),
            beat: Within::of(4),
            bar: Within::of(16),
            parts: IndexMap::new(),
            sections: IndexMap::new(),
            intro: Vec::new(),
            looped: Vec::new(),
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct PartDef {
    /// What plays it.
    pub instrument: Ref<InstrumentDef>,
    /// In percent.
    #[serde(default = "full")]
    pub volume: Volume,
    /// From -100, on the left, to 100.
    #[serde(default)]
    pub pan: Pan,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct SectionDef {
    /// An earlier section, whose notes it keeps for the parts that it gives none.
    pub like: Option<Name>,
    /// In place of the track's.
    pub tempo: Option<Tempo>,
    /// In place of the track's.
    pub bar: Option<BarLength>,
    /// In semitones.
    #[serde(default)]
    pub transpose: Semitones,
    /// Each part's notes. Those that are shorter than the longest repeat.
    #[serde(default)]
    pub notes: IndexMap<Name, String>,
}

/// A sound, as notes or from a file.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SoundDef {
    /// It overrules `layers`.
    pub file: Option<AudioPath>,
    /// In percent.
    pub volume: Percent,
    /// Each playing is up to this many cents higher or lower.
    pub vary: Within<0, 1_200>,
    /// The music drops back while it plays.
    pub ducks: bool,
    /// In milliseconds.
    pub step: Within<1, 3_000>,
    /// Played together.
    pub layers: IndexMap<Name, LayerDef>,
}

impl Default for SoundDef {
    fn default() -> Self {
        Self {
            file: None,
            volume: Within::of(100),
            vary: Within::of(0),
            ducks: false,
            step: Within::of(50),
            layers: IndexMap::new(),
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct LayerDef {
    /// Written as in a track, without bars.
    pub notes: String,
    /// What plays it.
    pub instrument: Option<Ref<InstrumentDef>>,
    /// An instrument of its own, where `instrument` names none.
    #[serde(default)]
    pub synth: InstrumentDef,
    /// In percent.
    #[serde(default = "full")]
    pub volume: Volume,
}

/// The sounds that the engine plays by itself. An actor, an item or an effect may have its own instead.
#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct GameSounds {
    /// The hero takes a step.
    pub step: Option<Ref<SoundDef>>,
    /// The hero picks something up.
    pub pick_up: Option<Ref<SoundDef>>,
    /// The hero drops something.
    pub drop: Option<Ref<SoundDef>>,
    /// The hero equips or stows something.
    pub equip: Option<Ref<SoundDef>>,
    /// The hero deals damage.
    pub hit_dealt: Option<Ref<SoundDef>>,
    /// The hero takes damage.
    pub hit_taken: Option<Ref<SoundDef>>,
    /// For damage of 0.
    pub hit_blocked: Option<Ref<SoundDef>>,
    /// An actor wakes.
    pub wake: Option<Ref<SoundDef>>,
    /// An actor dies in sight.
    pub death: Option<Ref<SoundDef>>,
    /// The hero dies.
    pub hero_death: Option<Ref<SoundDef>>,
    /// A phase with a message begins.
    pub phase: Option<Ref<SoundDef>>,
    /// Cells are marked for an attack.
    pub warning: Option<Ref<SoundDef>>,
    /// One of the hero's stats rises.
    pub raise: Option<Ref<SoundDef>>,
    /// A hint appears.
    pub hint: Option<Ref<SoundDef>>,
    /// The hero comes to a level.
    pub arrive: Option<Ref<SoundDef>>,
    /// The run is won.
    pub victory: Option<Ref<SoundDef>>,
    /// A command is refused.
    pub refusal: Option<Ref<SoundDef>>,
    /// The focus moves in a menu.
    pub focus: Option<Ref<SoundDef>>,
    /// A button is pressed.
    pub press: Option<Ref<SoundDef>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct ActorSounds {
    /// Heard as it wakes.
    pub wake: Option<Ref<SoundDef>>,
    /// Heard as it attacks.
    pub attack: Option<Ref<SoundDef>>,
    /// Heard as it dies, wherever that is.
    pub death: Option<Ref<SoundDef>>,
}
