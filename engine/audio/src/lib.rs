//! Music and sounds, from the content's scores and recordings to the speaker.
//!
//! [`render`] makes a [`Clip`] of samples. A [`Speaker`] renders on background threads and plays the result through
//! kira, so it never blocks the game. WebAssembly has no speaker, and the page plays the clips.
//!
//! ```
//! use delvers_content::{Loader, Location, Search};
//!
//! let manifest = "id: tiny\ngame: { hero: knight, first_level: hall, pools: { life: { vital: true } } }";
//! let definitions = "actors: { knight: { stats: { life: 3 } } }\nlevels: { hall: { map: '#@.#' } }
//! sounds: { chime: { step: 100, layers: { bell: { notes: C5 G5:3, synth: { wave: triangle } } } } }";
//! let tiny = Location::in_memory("tiny", [("mod.yaml", manifest), ("all.yaml", definitions)]);
//! let content = Loader::default().load(&Search::for_game("tiny", vec![tiny])).content.unwrap();
//!
//! let (_, chime) = content.all_audio().next().unwrap();
//! assert!((0.4..0.5).contains(&delvers_audio::render(chime).unwrap().seconds()));
//! ```

#[cfg(target_os = "linux")]
mod alsa;
mod clip;
#[cfg(not(target_family = "wasm"))]
mod mixer;
mod recording;
#[cfg(not(target_family = "wasm"))]
mod speaker;
mod synth;

pub use clip::Clip;
pub use recording::check_recordings;
#[cfg(not(target_family = "wasm"))]
pub use speaker::Speaker;

use delvers_content::{Audio, AudioSource, Diagnostic};

/// Synthesises a score or decodes a recording. Only decoding can fail.
pub fn render(audio: &Audio) -> Result<Clip, Diagnostic> {
    let mut clip = match &audio.source {
        AudioSource::Score(score) => synth::render_score(score, audio.is_music),
        AudioSource::Recording(bytes, place) => recording::decode(bytes, place, audio.is_music)?,
    };
    clip.amplify(audio.volume);
    Ok(clip)
}
