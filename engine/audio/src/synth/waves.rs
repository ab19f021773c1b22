//! Oscillators: wavetables, a plucked string and noise.

use super::RATE;
use delvers_content::defs::Wave;
use delvers_grid::Random;
use std::{collections::HashMap, f32::consts::TAU, rc::Rc, sync::LazyLock};

const TABLE_BITS: u32 = 12;
const TABLE: usize = 1 << TABLE_BITS;
/// The highest frequency of any partial, in hertz. The limit prevents aliasing.
const HIGHEST: f32 = 16_000.0;
/// The partials of `metal`, as multiples of the note's frequency.
const BELL: [f32; 6] = [1.0, 1.47, 2.09, 2.76, 4.07, 5.4];

static SINE: LazyLock<Vec<f32>> =
    LazyLock::new(|| (0..TABLE).map(|at| (TAU * at as f32 / TABLE as f32).sin()).collect());

/// A cache of single-cycle wavetables, keyed by wave and number of harmonics.
#[derive(Default)]
pub(super) struct Tables(HashMap<(Wave, usize), Rc<[f32]>>);

impl Tables {
    fn get(&mut self, wave: Wave, hertz: f32) -> Rc<[f32]> {
        let harmonics = ((HIGHEST / hertz) as usize).min(400);
        let table = self.0.entry((wave, harmonics)).or_insert_with(|| {
            let mut table = vec![0.0; TABLE];
            for number in 1..=harmonics {
                let strength = strength(wave, number, HIGHEST / harmonics as f32);
                for (at, sample) in table.iter_mut().enumerate().take_while(|_| strength != 0.0) {
                    *sample += strength * SINE[at * number % TABLE];
                }
            }
            let peak = table.iter().fold(1e-6, |peak: f32, sample| sample.abs().max(peak));
            table.into_iter().map(|sample| sample / peak).collect()
        });
        table.clone()
    }
}

/// Returns the amplitude of one harmonic of a wave whose fundamental is `hertz`.
fn strength(wave: Wave, harmonic: usize, hertz: f32) -> f32 {
    /// The resonances of a sung "ah": centre, width and height.
    const FORMANTS: [(f32, f32, f32); 3] = [(700.0, 160.0, 1.0), (1150.0, 180.0, 0.6), (2800.0, 300.0, 0.35)];
    let (number, is_odd) = (harmonic as f32, harmonic % 2 == 1);
    match wave {
        Wave::Saw => 1.0 / number,
        Wave::Square if is_odd => 1.0 / number,
        Wave::Pulse => (number * TAU / 8.0).sin() / number,
        Wave::Triangle if is_odd => (if harmonic % 4 == 1 { 1.0 } else { -1.0 }) / (number * number),
        Wave::Organ if [1, 2, 3, 4, 6, 8, 12, 16].contains(&harmonic) => number.powf(-0.7),
        Wave::Choir => {
            let resonance =
                |(centre, width, height): (f32, f32, f32)| height / (1.0 + ((hertz * number - centre) / width).powi(2));
            FORMANTS.map(resonance).iter().sum::<f32>() / number.sqrt() + 0.4 / (number * number)
        }
        _ => f32::from(harmonic == 1),
    }
}

pub(super) fn noise(random: &mut Random) -> f32 {
    random.within(-32_768..=32_767) as f32 / 32_768.0
}

pub(super) struct Tone<'a> {
    pub wave: Wave,
    pub hertz: f32,
    /// The sample rate, in hertz.
    pub rate: f32,
    /// Each sample's pitch, as a multiple of `hertz`.
    pub bend: &'a [f32],
}

impl Tone<'_> {
    pub fn add_to(&self, out: &mut [f32], gain: f32, random: &mut Random, tables: &mut Tables) {
        match self.wave {
            Wave::Noise => out.iter_mut().for_each(|sample| *sample += gain * noise(random)),
            Wave::Pluck => self.pluck(out, gain, random),
            Wave::Metal => BELL.into_iter().for_each(|ratio| {
                let partial = Self { wave: Wave::Sine, hertz: self.hertz * ratio, ..*self };
                partial.add_to(out, gain * 0.4 / ratio.sqrt(), random, tables);
            }),
            wave => {
                let table = tables.get(wave, self.hertz * self.bend.iter().fold(1.0, |most: f32, bend| bend.max(most)));
                let (table, stride) = (&table[..TABLE], self.hertz / self.rate * u32::MAX as f32);
                // A sine starts at phase 0, so that a drum has the same attack every time.
                let mut phase = if wave == Wave::Sine { 0 } else { (random.within(0..=0xffff) as u32) << 16 };
                for (sample, bend) in out.iter_mut().zip(self.bend) {
                    let (at, between) =
                        ((phase >> (32 - TABLE_BITS)) as usize, (phase << TABLE_BITS) as f32 / u32::MAX as f32);
                    *sample += gain * (table[at] + (table[(at + 1) % TABLE] - table[at]) * between);
                    phase = phase.wrapping_add((stride * bend) as u32);
                }
            }
        }
    }

    /// Adds a Karplus-Strong string: a noise burst that loops through a low-passed delay of one period.
    fn pluck(&self, out: &mut [f32], gain: f32, random: &mut Random) {
        // Subtract the half sample of delay that the averaging below adds.
        let period = (self.rate / self.hertz.max(20.0) - 0.5).max(2.0);
        let (whole, part) = (period as usize, period.fract());
        let softness = 0.35 * RATE as f32 / self.rate;
        let (mut string, mut soft) = (Vec::with_capacity(out.len()), 0.0);
        for _ in 0..whole + 2 {
            soft += (noise(random) - soft) * softness;
            string.push(soft * 2.0);
        }
        let offset = string.iter().sum::<f32>() / string.len() as f32;
        string.iter_mut().for_each(|sample| *sample -= offset);
        for at in string.len()..out.len() {
            let delayed = |back: usize| string[at - back] * (1.0 - part) + string[at - back - 1] * part;
            string.push((delayed(whole) + delayed(whole + 1)) * 0.498);
        }
        out.iter_mut().zip(string).for_each(|(sample, string)| *sample += gain * string);
    }
}
