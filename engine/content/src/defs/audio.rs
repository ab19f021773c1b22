//! Music and sounds: written as notes for synthesised instruments, or recorded.

use super::{Percent, Within};
use crate::{Id, Name, Ref, expected::check, id::checked_text};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};

type Milliseconds = Within<0, 3_000>;
type Hertz = Within<20, 20_000>;
type Semitones = Within<-48, 48>;
/// A volume in percent.
type Volume = Within<0, 400>;
/// A stereo position, from -100 (left) to 100 (right).
type Pan = Within<-100, 100>;
type Tempo = Within<20, 400>;
type BarLength = Within<1, 128>;

fn full() -> Volume {
    Within::of(100)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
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
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct InstrumentDef {
    /// The waveform of the oscillator.
    pub wave: Wave,
    /// The pitch of a hit (`x`), which names no note, in hertz.
    pub pitch: Hertz,
    /// The time that a note takes to reach full volume, in milliseconds.
    pub attack: Milliseconds,
    /// The time that a note takes to fall most of the way to `sustain`, in milliseconds.
    pub decay: Milliseconds,
    /// The level of a held note, in percent.
    pub sustain: Percent,
    /// The time that a note takes to fade after it ends, in milliseconds.
    pub release: Milliseconds,
    /// Extra pitches played and distorted with each note, in semitones above it. `[7]` adds a fifth.
    pub chord: Vec<Semitones>,
    /// Adds a second oscillator this many cents away.
    pub detune: Within<0, 100>,
    /// Plays each note twice, slightly differently, on the left and on the right.
    pub doubled: bool,
    /// Each note starts this many semitones from its pitch, and slides to it over `slide_time`.
    pub slide: Semitones,
    /// The duration of the `slide`, in milliseconds.
    pub slide_time: Milliseconds,
    /// The depth of the vibrato, in cents. It fades in while a note is held.
    pub vibrato: Within<0, 1_200>,
    /// How much noise is mixed into the wave, in percent.
    pub noise: Percent,
    /// Distortion, in percent.
    pub drive: Percent,
    /// Frequencies above this, in hertz, are filtered out.
    pub low_pass: Hertz,
    /// Each note starts with `low_pass` this many hertz higher. The filter falls back over `decay`.
    pub sweep: Within<-20_000, 20_000>,
    /// Frequencies below this, in hertz, are filtered out.
    pub high_pass: Hertz,
    /// How much of the sound is echoed, in percent.
    pub echo: Percent,
    /// The volume, in percent.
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

/// A recording, as `mod:folder/name.ogg`.
#[derive(Debug)]
pub struct AudioPath(pub(crate) Id);

impl<'de> Deserialize<'de> for AudioPath {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, check::AUDIO).map(|text| Self(Id::from(&*text)))
    }
}

/// A music track, written as a score or played from a file.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct MusicDef {
    /// The path of an Ogg Vorbis, WAV, MP3 or FLAC file, which loops as a whole. It overrides the score.
    pub file: Option<AudioPath>,
    /// The volume, in percent.
    pub volume: Percent,
    /// Beats per minute.
    pub tempo: Tempo,
    /// Steps per beat.
    pub beat: Within<1, 24>,
    /// Steps per bar.
    pub bar: BarLength,
    /// The parts of the score, by name. Each has an instrument.
    pub parts: IndexMap<Name, PartDef>,
    /// Passages of notes, by name.
    pub sections: IndexMap<Name, SectionDef>,
    /// The sections that play once at the start, in order.
    pub intro: Vec<Name>,
    /// The sections that repeat after the intro. Without `intro` and `loop`, all the sections repeat in order.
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

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct PartDef {
    /// The id of the instrument that plays the notes.
    pub instrument: Ref<InstrumentDef>,
    /// The volume, in percent.
    #[serde(default = "full")]
    pub volume: Volume,
    /// The stereo position, from -100 (left) to 100 (right).
    #[serde(default)]
    pub pan: Pan,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct SectionDef {
    /// An earlier section to start from. This one keeps its `tempo`, `bar` and notes unless it gives its own.
    pub like: Option<Name>,
    /// Overrides the track's `tempo` in this section.
    pub tempo: Option<Tempo>,
    /// Overrides the track's `bar` in this section.
    pub bar: Option<BarLength>,
    /// Shifts every note of the section by this many semitones.
    #[serde(default)]
    pub transpose: Semitones,
    /// The notes of each part, such as `E2 . G2:2`. Shorter parts repeat to match the longest.
    #[serde(default)]
    pub notes: IndexMap<Name, String>,
}

/// A sound effect, written as notes or played from a file.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct SoundDef {
    /// The path of an Ogg Vorbis, WAV, MP3 or FLAC file. It overrides `layers`.
    pub file: Option<AudioPath>,
    /// The volume, in percent.
    pub volume: Percent,
    /// Each time the sound plays, its pitch is up to this many cents higher or lower.
    pub vary: Within<0, 1_200>,
    /// Whether the music gets quieter while this sound plays.
    pub ducks: bool,
    /// The length of one step of the notes, in milliseconds.
    pub step: Within<1, 3_000>,
    /// Layers of notes that play together, by name.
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

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct LayerDef {
    /// The notes, written as in a track but without bars, such as `C4 E4 G4:2`.
    pub notes: String,
    /// The id of the instrument that plays the notes.
    pub instrument: Option<Ref<InstrumentDef>>,
    /// An inline instrument definition, used if `instrument` is not set.
    #[serde(default)]
    pub synth: InstrumentDef,
    /// The volume, in percent.
    #[serde(default = "full")]
    pub volume: Volume,
}

/// The default sounds for engine events. An actor, an item or an effect can override some of them.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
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
    /// A hit deals 0 damage.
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
    /// A deed is earned.
    pub deed: Option<Ref<SoundDef>>,
    /// A hint appears.
    pub hint: Option<Ref<SoundDef>>,
    /// The hero arrives on a level.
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

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct ActorSounds {
    /// Played when the actor wakes.
    pub wake: Option<Ref<SoundDef>>,
    /// Played when the actor attacks.
    pub attack: Option<Ref<SoundDef>>,
    /// Played when the actor dies, even out of sight.
    pub death: Option<Ref<SoundDef>>,
}
