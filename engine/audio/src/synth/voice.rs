//! Rendering one note on one instrument: oscillators, then overdrive, filters and the envelope.

use super::{
    RATE,
    waves::{Tables, Tone, noise},
};
use biquad::{Biquad, Coefficients, DirectForm1, Hertz, Q_BUTTERWORTH_F64, Type};
use delvers_content::{Articulation, defs::InstrumentDef};
use delvers_grid::Random;
use std::f32::consts::TAU;

/// The oversampling factor for distortion, whose ultrasonic partials must be filtered out before they alias.
const OVERSAMPLING: usize = 4;
/// The number of samples between updates of pitch and filter cutoffs.
const BLOCK: usize = 16;
const SECOND: f32 = RATE as f32;

/// What determines a note's samples on a given instrument. Notes with equal specs are rendered once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NoteSpec {
    pub key: Option<i32>,
    /// How long the note is held before its release, in frames.
    pub held: usize,
    pub articulation: Articulation,
}

fn seconds(milliseconds: i32) -> f32 {
    milliseconds.max(1) as f32 / 1000.0
}

fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// Returns a level that decays from 1 at time 0 to about 0.02 at `span`.
fn decay_level(time: f32, span: f32) -> f32 {
    (-4.0 * time / span).max(-30.0).exp()
}

/// Renders one note, deterministically. Each `take` of the note differs a little in pitch and phase.
pub(super) fn render_note(
    instrument: &InstrumentDef,
    note_spec: NoteSpec,
    take: usize,
    tables: &mut Tables,
) -> Vec<f32> {
    let length = note_spec.held + (seconds(instrument.release.get().max(4)) * SECOND) as usize;
    let rate_factor = if instrument.drive.get() > 0 { OVERSAMPLING } else { 1 };
    let mut samples = tones(instrument, note_spec, take, length, rate_factor, tables);
    if note_spec.articulation == Articulation::Muted {
        filter(&mut samples, Type::LowPass, rate_factor, |time| 380.0 + 2_600.0 * decay_level(time, 0.06));
    }
    if rate_factor > 1 {
        samples = overdrive(samples, instrument.drive.get() as f32 / 100.0);
    }
    let (low_pass, sweep) = (instrument.low_pass.get() as f32, instrument.sweep.get() as f32);
    if low_pass < 20_000.0 || sweep < 0.0 {
        filter(&mut samples, Type::LowPass, 1, |time| {
            low_pass + sweep * decay_level(time, seconds(instrument.decay.get()))
        });
    }
    filter(&mut samples, Type::HighPass, 1, |_| instrument.high_pass.get() as f32);
    apply_envelope(&mut samples, instrument, note_spec);
    samples
}

fn tones(
    instrument: &InstrumentDef,
    note_spec: NoteSpec,
    take: usize,
    length: usize,
    rate_factor: usize,
    tables: &mut Tables,
) -> Vec<f32> {
    const VIBRATO_HERTZ: f32 = 5.6;
    const TAKES_APART: f32 = 0.05;
    let rate = SECOND * rate_factor as f32;
    let mut random = Random::stream(note_spec.key.unwrap_or(0) as u64 ^ (take as u64) << 32, "voice");
    let root = note_spec.key.map_or(instrument.pitch.get() as f32, |key| 440.0 * ratio((key - 69) as f32));
    let root = root * if instrument.doubled { ratio(TAKES_APART * (take as f32 - 0.5)) } else { 1.0 };
    let bend_at = |time: f32| {
        let depth = instrument.vibrato.get() as f32 / 100.0 * ((time - 0.1) * 5.0).clamp(0.0, 1.0);
        let slide = instrument.slide.get() as f32 * decay_level(time, seconds(instrument.slide_time.get()));
        ratio(slide + depth * (TAU * (VIBRATO_HERTZ - 0.4 * take as f32) * time).sin())
    };
    let blocks = (0..length * rate_factor).step_by(BLOCK);
    let bend: Vec<f32> = blocks.flat_map(|at| [bend_at(at as f32 / rate); BLOCK]).collect();

    let spread = instrument.detune.get() as f32 / 200.0;
    let unison: &[f32] = if spread > 0.0 { &[-spread, spread] } else { &[0.0] };
    let noisiness = instrument.noise.get() as f32 / 100.0;
    let gain = (1.0 - noisiness) / (((1 + instrument.chord.len()) * unison.len()) as f32).sqrt();
    let mut samples = vec![0.0; length * rate_factor];
    for interval in [0].into_iter().chain(instrument.chord.iter().map(|interval| interval.get())) {
        for offset in unison {
            let tone = Tone { wave: instrument.wave, hertz: root * ratio(interval as f32 + offset), rate, bend: &bend };
            tone.add_to(&mut samples, gain, &mut random, tables);
        }
    }
    if noisiness > 0.0 {
        samples.iter_mut().for_each(|sample| *sample += noisiness * noise(&mut random));
    }
    samples
}

/// Simulates an overdriven amplifier and its cabinet. Takes oversampled input and returns samples at `RATE`.
fn overdrive(mut samples: Vec<f32>, drive: f32) -> Vec<f32> {
    let gain = 1.0 + 60.0 * drive * drive;
    // Cutting the input's bass keeps low chords tight. The asymmetric curve adds a valve's even harmonics.
    filter(&mut samples, Type::HighPass, OVERSAMPLING, |_| 30.0 + 220.0 * drive);
    for sample in &mut samples {
        let driven = *sample * gain + 0.15;
        *sample = driven / (1.0 + driven * driven).sqrt() - 0.148;
    }
    for cutoff in [8_000.0, 11_000.0, 14_000.0] {
        filter(&mut samples, Type::LowPass, OVERSAMPLING, |_| cutoff);
    }
    let mut samples: Vec<f32> = samples.into_iter().step_by(OVERSAMPLING).collect();
    // The cabinet: cut the mids and boost the presence range.
    filter(&mut samples, Type::PeakingEQ(f64::from(-5.0 * drive)), 1, |_| 500.0);
    filter(&mut samples, Type::PeakingEQ(f64::from(13.0 * drive)), 1, |_| 2_600.0);
    samples
}

/// Applies a biquad filter. It uses `f64`, because `f32` is too imprecise for a low cutoff at a high rate.
fn filter(samples: &mut [f32], kind: Type<f64>, rate_factor: usize, cutoff_at: impl Fn(f32) -> f32) {
    let rate = SECOND * rate_factor as f32;
    let design = |cutoff: f32| {
        let [rate, cutoff] = [rate, cutoff].map(|hertz| Hertz::from_hz(f64::from(hertz)).expect("it is above zero"));
        Coefficients::from_params(kind, rate, cutoff, Q_BUTTERWORTH_F64).expect("the cutoff is under half the rate")
    };
    let cutoff_at = |time| cutoff_at(time).clamp(20.0, 20_000.0).round();
    let mut cutoff = cutoff_at(0.0);
    let mut filter = DirectForm1::new(design(cutoff));
    for (block, samples) in samples.chunks_mut(BLOCK * rate_factor).enumerate() {
        let wanted = cutoff_at((block * BLOCK) as f32 / SECOND);
        if std::mem::replace(&mut cutoff, wanted) != wanted {
            filter.update_coefficients(design(cutoff));
        }
        samples.iter_mut().for_each(|sample| *sample = filter.run(f64::from(*sample)) as f32);
    }
}

/// Applies the ADSR envelope. It starts and ends at zero, so that no note clicks.
fn apply_envelope(samples: &mut [f32], instrument: &InstrumentDef, note_spec: NoteSpec) {
    let (decay, sustain) = (seconds(instrument.decay.get()), instrument.sustain.get() as f32 / 100.0);
    let (level, decay, sustain) = match note_spec.articulation {
        Articulation::Plain => (1.0, decay, sustain),
        Articulation::Accented => (1.35, decay, sustain),
        Articulation::Muted => (0.95, decay.min(0.22), sustain * 0.2),
    };
    let (attack, release) = (seconds(instrument.attack.get()) * SECOND, (samples.len() - note_spec.held) as f32);
    let (mut excess, fall) = (1.0 - sustain, decay_level(1.0 / SECOND, decay));
    for (at, sample) in samples.iter_mut().enumerate() {
        let rise = (at as f32 / attack).min(1.0);
        let left = 1.0 - (at + 1).saturating_sub(note_spec.held) as f32 / release;
        excess = if rise < 1.0 { excess } else { (excess * fall).max(1e-9) };
        *sample *= level * rise * (sustain + excess) * left * left;
    }
}
