//! A frame in 256 colours, as a GIF needs it.

use crate::Canvas;
use std::collections::HashMap;

/// The pixels that have changed since the last frame, each as an index into a palette of its own.
pub struct IndexedFrame {
    pub palette: Vec<[u8; 3]>,
    pub indices: Vec<u8>,
}

impl IndexedFrame {
    /// The index of a pixel that is as it was. No colour has it.
    pub const UNCHANGED: u8 = u8::MAX;

    /// Compares a canvas with the bytes of the `last` one, and enlarges it `scale` times.
    pub fn of_changes(canvas: &Canvas, last: &[u8], scale: usize) -> Self {
        let is_new = |at: usize, pixel: &[u8]| last.get(4 * at..4 * at + 4) != Some(pixel);
        let changed: Vec<Option<[u8; 3]>> = canvas
            .bytes()
            .chunks(4)
            .enumerate()
            .map(|(at, it)| is_new(at, it).then(|| [it[0], it[1], it[2]]))
            .collect();
        let mut counts: HashMap<[u8; 3], usize> = HashMap::new();
        changed.iter().flatten().for_each(|&color| *counts.entry(color).or_default() += 1);
        let palette = palette(&counts);
        let nearest =
            |color| (0..palette.len()).min_by_key(|&index| distance(palette[index], color)).unwrap_or(0) as u8;
        let indices: HashMap<[u8; 3], u8> = counts.into_keys().map(|color| (color, nearest(color))).collect();
        let enlarged = |row: &[Option<[u8; 3]>]| -> Vec<u8> {
            row.iter()
                .flat_map(|it| std::iter::repeat_n(it.map_or(Self::UNCHANGED, |color| indices[&color]), scale))
                .collect::<Vec<u8>>()
                .repeat(scale)
        };
        Self { indices: changed.chunks(canvas.size().w as usize).flat_map(enlarged).collect(), palette }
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
        && palette.len() < usize::from(IndexedFrame::UNCHANGED)
    {
        palette.push(worst);
        errors.iter_mut().for_each(|(error, color, _)| *error = distance(worst, *color).min(*error));
    }
    palette
}
