//! Recording play as an animated GIF at twice the size of the canvas.

use delvers_grid::Size;
use delvers_paint::Canvas;
use delvers_view::App;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use std::{collections::HashMap, fs::File, io::BufWriter, time::Duration};

const FRAME: Duration = Duration::from_millis(40);
const SCALE: usize = 2;
/// The transparent palette index, for pixels that match the previous frame.
const UNCHANGED: u8 = u8::MAX;
/// The longest film, in frames: five minutes.
const MAX_FRAMES: usize = 7_500;

pub(crate) struct Film {
    gif: Encoder<BufWriter<File>>,
    size: Size,
    last: Vec<u8>,
    frames: usize,
}

fn write_error(error: impl std::fmt::Display) -> String {
    format!("the film cannot be written: {error}")
}

impl Film {
    pub fn create(path: &str, size: Size) -> Result<Self, String> {
        let file = BufWriter::new(File::create(path).map_err(|error| format!("{path} cannot be written: {error}"))?);
        let [width, height] = [size.w, size.h].map(|side| (side as usize * SCALE) as u16);
        let mut gif = Encoder::new(file, width, height, &[]).map_err(write_error)?;
        gif.set_repeat(Repeat::Infinite).map_err(write_error)?;
        Ok(Self { gif, size, last: Vec::new(), frames: 0 })
    }

    /// Records frames for `time`, and then until the hero stops walking.
    pub fn record(&mut self, app: &mut App, time: Duration) -> Result<(), String> {
        let (mut canvas, mut filmed) = (Canvas::default(), Duration::ZERO);
        while filmed < time || app.is_walking() {
            if self.frames == MAX_FRAMES {
                return Err(format!("a film has {MAX_FRAMES} frames at most"));
            }
            app.paint(&mut canvas);
            if canvas.size() != self.size {
                return Err("the canvas has changed its size during the film".into());
            }
            self.add(canvas.bytes()).map_err(write_error)?;
            app.advance(FRAME);
            filmed += FRAME;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), String> {
        self.gif.into_inner().map_err(write_error)?.into_inner().map(drop).map_err(write_error)
    }

    /// Writes a frame that holds only the changed pixels, with its own palette.
    fn add(&mut self, bytes: &[u8]) -> Result<(), EncodingError> {
        let is_new = |at: usize, pixel: &[u8]| self.last.get(4 * at..4 * at + 4) != Some(pixel);
        let changed: Vec<Option<[u8; 3]>> =
            bytes.chunks(4).enumerate().map(|(at, it)| is_new(at, it).then(|| [it[0], it[1], it[2]])).collect();
        let mut counts: HashMap<[u8; 3], usize> = HashMap::new();
        changed.iter().flatten().for_each(|&color| *counts.entry(color).or_default() += 1);
        let palette = palette(&counts);
        let nearest =
            |color| (0..palette.len()).min_by_key(|&index| distance(palette[index], color)).unwrap_or(0) as u8;
        let indices: HashMap<[u8; 3], u8> = counts.into_keys().map(|color| (color, nearest(color))).collect();
        let enlarged = |row: &[Option<[u8; 3]>]| -> Vec<u8> {
            row.iter()
                .flat_map(|it| [it.map_or(UNCHANGED, |color| indices[&color]); SCALE])
                .collect::<Vec<u8>>()
                .repeat(SCALE)
        };
        let mut table = palette.as_flattened().to_vec();
        table.resize(3 * 256, 0);
        self.gif.write_frame(&Frame {
            width: (self.size.w as usize * SCALE) as u16,
            height: (self.size.h as usize * SCALE) as u16,
            delay: (FRAME.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(table),
            buffer: changed.chunks(self.size.w as usize).flat_map(enlarged).collect(),
            ..Frame::default()
        })?;
        (self.last, self.frames) = (bytes.into(), self.frames + 1);
        Ok(())
    }
}

fn distance(one: [u8; 3], other: [u8; 3]) -> usize {
    one.iter().zip(other).map(|(one, other)| usize::from(one.abs_diff(other)).pow(2)).sum()
}

/// Builds a palette by repeatedly adding the worst-matched colour, so that a small bright sprite keeps its colours.
fn palette(counts: &HashMap<[u8; 3], usize>) -> Vec<[u8; 3]> {
    let mut errors: Vec<(usize, [u8; 3], usize)> =
        counts.iter().map(|(&color, &count)| (1 << 20, color, count.isqrt())).collect();
    let mut palette = Vec::new();
    while let Some(&(1.., worst, _)) = errors.iter().max_by_key(|&&(error, color, weight)| (error * weight, color))
        && palette.len() < usize::from(UNCHANGED)
    {
        palette.push(worst);
        errors.iter_mut().for_each(|(error, color, _)| *error = distance(worst, *color).min(*error));
    }
    palette
}
