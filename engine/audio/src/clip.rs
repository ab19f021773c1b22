//! Audio samples in memory, ready to play or to write to a file.

use std::io::Cursor;

/// A rendered track or sound, in stereo.
pub struct Clip {
    /// The sample rate, in frames per second.
    pub rate: u32,
    /// Left and right samples, from -1 to 1.
    pub frames: Vec<[f32; 2]>,
    /// The frame to jump to after the last one, or `None` if the clip does not loop.
    pub loop_start: Option<usize>,
}

impl Clip {
    pub fn seconds(&self) -> f64 {
        self.frames.len() as f64 / f64::from(self.rate)
    }

    /// Returns the largest absolute sample value.
    pub fn peak(&self) -> f32 {
        self.frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Returns the RMS level after a high-pass filter at about 100 Hz, since the ear is less sensitive to bass.
    pub fn loudness(&self) -> f32 {
        let pull = 100.0 * std::f32::consts::TAU / self.rate as f32;
        let (mut bass, mut energy) = ([0.0_f32; 2], 0.0_f64);
        for frame in &self.frames {
            bass = [0, 1].map(|side| bass[side] + (frame[side] - bass[side]) * pull + f32::MIN_POSITIVE.sqrt());
            energy += f64::from((frame[0] - bass[0]).powi(2) + (frame[1] - bass[1]).powi(2));
        }
        (energy / (2 * self.frames.len().max(1)) as f64).sqrt() as f32
    }

    pub(crate) fn amplify(&mut self, gain: f32) {
        self.frames.as_flattened_mut().iter_mut().for_each(|sample| *sample *= gain);
    }

    /// Encodes the clip as a 16-bit stereo WAV file.
    pub fn to_wav(&self) -> Vec<u8> {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: self.rate,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut wav| {
            self.frames.as_flattened().iter().try_for_each(|&sample| wav.write_sample(to_16_bits(sample)))?;
            wav.finalize()
        });
        written.expect("writing into memory cannot fail");
        bytes.into_inner()
    }
}

pub(crate) fn to_16_bits(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)).round() as i16
}
