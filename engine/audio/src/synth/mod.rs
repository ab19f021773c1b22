//! The synthesiser. Like a 16-bit console's sampler, it renders each distinct note once and mixes in copies of it.

mod voice;
mod waves;

use crate::Clip;
use delvers_content::{Passage, Player, Score};
use std::{collections::BTreeMap, sync::Arc};
use voice::NoteSpec;
use waves::Tables;

pub(crate) const RATE: u32 = 44_100;
/// Extra frames rendered after the score's end. This is longer than any note's release or the echo's decay.
const TAIL: usize = 5 * RATE as usize;
/// The loudness of every track: about -20 dBFS, which leaves headroom for sounds.
const MUSIC_LOUDNESS: f32 = 0.1;
/// The highest peak allowed: about -1.4 dBFS.
const CEILING: f32 = 0.85;
/// The delay of a doubled instrument's second take, in frames. It keeps the two takes distinct.
const SECOND_TAKE_LAG: usize = RATE as usize / 110;

fn frames_in(seconds: f64) -> usize {
    (seconds * f64::from(RATE)).round() as usize
}

struct Mix {
    frames: Vec<[f32; 2]>,
    /// The echo's mono input.
    send: Vec<f32>,
}

pub(crate) fn render_score(score: &Score, is_music: bool) -> Clip {
    let length = |passages: &[Arc<Passage>]| passages.iter().map(|passage| frames_in(passage.length)).sum::<usize>();
    let (intro, looped) = (length(&score.intro), length(&score.looped));
    // Render `TAIL` into the loop's second pass. By then the intro has died away, so the loop point is seamless.
    let end = intro + looped + TAIL;
    let mut starts_by_note: BTreeMap<(usize, NoteSpec), Vec<usize>> = BTreeMap::new();
    let mut start = 0;
    for passage in score.intro.iter().chain(score.looped.iter().cycle().take_while(|_| looped > 0)) {
        if start >= end {
            break;
        }
        for note in &passage.notes {
            let note_spec = NoteSpec { key: note.key, held: frames_in(note.length), articulation: note.articulation };
            starts_by_note.entry((note.player, note_spec)).or_default().push(start + frames_in(note.start));
        }
        start += frames_in(passage.length);
    }
    let (mut mix, mut tables) = (Mix { frames: vec![[0.0; 2]; end], send: vec![0.0; end] }, Tables::default());
    for ((player, note_spec), starts) in starts_by_note {
        mix.play(&score.players[player], note_spec, &starts, &mut tables);
    }
    mix.add_echo(frames_in(score.echo));
    master(Clip { rate: RATE, frames: mix.frames, loop_start: (looped > 0).then_some(intro + TAIL) }, is_music)
}

impl Mix {
    fn play(&mut self, player: &Player, note_spec: NoteSpec, starts: &[usize], tables: &mut Tables) {
        let instrument = &player.instrument;
        let pans: &[f32] = if instrument.doubled { &[-0.85, 0.85] } else { &[0.0] };
        let gain = player.volume * instrument.volume.get() as f32 / 100.0;
        for (take, pan) in pans.iter().enumerate() {
            let samples = voice::render_note(instrument, note_spec, take, tables);
            let (right, left) = (((player.pan + pan).clamp(-1.0, 1.0) + 1.0) * std::f32::consts::FRAC_PI_4).sin_cos();
            let (left, right, echo) = (left * gain, right * gain, gain * instrument.echo.get() as f32 / 100.0);
            for start in starts.iter().map(|start| start + take * SECOND_TAKE_LAG) {
                for (frame, sample) in self.frames.iter_mut().skip(start).zip(&samples) {
                    *frame = [frame[0] + sample * left, frame[1] + sample * right];
                }
                if echo > 0.0 {
                    self.send.iter_mut().skip(start).zip(&samples).for_each(|(sent, sample)| *sent += sample * echo);
                }
            }
        }
    }

    /// Adds an echo. Each repeat is duller and softer than the last, and reaches the right ear before the left.
    fn add_echo(&mut self, delay: usize) {
        const FEEDBACK: f32 = 0.38;
        const BRIGHTNESS: f32 = 0.4;
        /// Keeps a decaying echo out of the denormal range, where floats are slow.
        const FLOOR: f32 = 1e-12;
        let mut dulled = 0.0;
        for at in 0..self.frames.len() {
            let [late, early] =
                [delay, delay * 2 / 3].map(|delay| at.checked_sub(delay).map_or(0.0, |at| self.send[at]));
            dulled += (late - dulled) * BRIGHTNESS + FLOOR;
            self.send[at] += dulled * FEEDBACK;
            self.frames[at][0] += dulled * 0.6;
            self.frames[at][1] += early * 0.5;
        }
    }
}

/// Normalises music by loudness and sounds by peak, so that `volume` means the same for all of them.
fn master(mut clip: Clip, is_music: bool) -> Clip {
    const KNEE: f32 = 0.55;
    const SILENCE: f32 = 3e-4;
    if clip.loop_start.is_none() {
        let floor = clip.peak() * SILENCE;
        let last = clip.frames.iter().rposition(|frame| frame[0].abs().max(frame[1].abs()) > floor);
        clip.frames.truncate(last.map_or(1, |last| last + 2));
    }
    let (level, wanted) = if is_music { (clip.loudness(), MUSIC_LOUDNESS) } else { (clip.peak(), CEILING) };
    clip.amplify(if level > 1e-6 { wanted / level } else { 0.0 });
    for sample in clip.frames.as_flattened_mut().iter_mut().filter(|sample| is_music && sample.abs() > KNEE) {
        *sample = (KNEE + (CEILING - KNEE) * ((sample.abs() - KNEE) / (CEILING - KNEE)).tanh()).copysign(*sample);
    }
    clip
}
