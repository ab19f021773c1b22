//! Decoding image files: PNG, and Piskel's own format.

use crate::{Animation, Picture, defs::Color, limits};
use base64::{Engine, prelude::BASE64_STANDARD};
use delvers_grid::{Pos, Size};
use png::{ColorType, Decoder, DecodingError, Limits, Transformations};
use serde::Deserialize;
use std::{io::Cursor, sync::Arc, time::Duration};

pub(crate) fn decode_png(bytes: &[u8]) -> Result<Picture, String> {
    decode_png_within(bytes, limits::IMAGE_SIDE)
}

fn decode_png_within(bytes: &[u8], side: u32) -> Result<Picture, String> {
    const MOST_BYTES: usize = 16 * (limits::IMAGE_SIDE as usize).pow(2);
    let too_large = || format!("is larger than {0} by {0} pixels", limits::IMAGE_SIDE);
    let unreadable = |error| match error {
        DecodingError::LimitsExceeded => too_large(),
        _ => format!("is not a readable PNG: {error}"),
    };
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: MOST_BYTES });
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let (width, height) = reader.info().size();
    let length = reader.output_buffer_size().filter(|&length| length <= MOST_BYTES && width.max(height) <= side);
    let mut samples = vec![0; length.ok_or_else(too_large)?];
    let pixels = match reader.next_frame(&mut samples).map_err(unreadable)?.color_type {
        ColorType::GrayscaleAlpha => {
            samples.as_chunks().0.iter().map(|&[grey, alpha]| Color([grey, grey, grey, alpha])).collect()
        }
        _ => samples.as_chunks().0.iter().map(|&rgba| Color(rgba)).collect(),
    };
    Ok(Picture { size: Size { w: width as i32, h: height as i32 }, pixels })
}

/// Copies a rectangle out of `sheet`. Returns `None` if the rectangle does not fit inside it.
pub(crate) fn cut(sheet: &Picture, corner: Pos, size: Size) -> Option<Picture> {
    let rows = sheet.pixels.chunks(sheet.size.w as usize).skip(corner.y as usize).take(size.h as usize);
    let fits = corner.x + size.w <= sheet.size.w && corner.y + size.h <= sheet.size.h;
    fits.then(|| Picture {
        size,
        pixels: rows.flat_map(|row| &row[corner.x as usize..][..size.w as usize]).copied().collect(),
    })
}

#[derive(Deserialize)]
struct PiskelFile {
    piskel: Piskel,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Piskel {
    width: u16,
    height: u16,
    fps: Option<LooseNumber>,
    /// The layers from the bottom up. Each is a JSON document inside a string.
    layers: Vec<String>,
    hidden_frames: Option<Vec<LooseNumber>>,
}

/// A number that Piskel sometimes writes as a string. An empty string means no number.
#[derive(Deserialize)]
struct LooseNumber(serde_json::Value);

impl LooseNumber {
    fn number(&self) -> Option<f64> {
        self.0.as_f64().or_else(|| self.0.as_str()?.parse().ok()).filter(|number| number.is_finite())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    opacity: Option<LooseNumber>,
    frame_count: usize,
    #[serde(default)]
    chunks: Vec<Chunk>,
    /// Older files have one strip of all the frames instead of `chunks`.
    #[serde(rename = "base64PNG")]
    strip: Option<String>,
}

#[derive(Deserialize)]
struct Chunk {
    /// The frame at each column and row of the image.
    layout: Vec<Vec<usize>>,
    #[serde(rename = "base64PNG")]
    image: String,
}

pub(crate) fn decode_piskel(bytes: &[u8]) -> Result<Animation, String> {
    let damaged = |cause: &dyn std::fmt::Display| format!("is not a readable .piskel file: {cause}");
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let PiskelFile { piskel } = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
    let layers: Result<Vec<Layer>, _> = piskel.layers.iter().map(|layer| serde_json::from_str(layer)).collect();
    let layers = layers.map_err(|error| damaged(&error))?;
    let (count, size) =
        (layers.first().map_or(0, |layer| layer.frame_count), Size { w: piskel.width.into(), h: piskel.height.into() });
    let area = usize::from(piskel.width) * usize::from(piskel.height);
    if count > limits::FRAMES || area * count * layers.len() > (limits::IMAGE_SIDE as usize).pow(2) {
        return Err(format!("has over {} frames, or more pixels than {1} by {1}", limits::FRAMES, limits::IMAGE_SIDE));
    }
    let mut frames: Vec<Picture> = (0..count).map(|_| Picture { size, pixels: vec![Color::default(); area] }).collect();
    let mut decoded = 0;
    for Layer { opacity, mut chunks, strip, .. } in layers {
        let opacity = opacity.and_then(|it| it.number()).unwrap_or(1.0) as f32;
        chunks.extend(strip.map(|image| Chunk { layout: (0..count).map(|frame| vec![frame]).collect(), image }));
        for Chunk { layout, image } in chunks {
            let png =
                BASE64_STANDARD.decode(image.rsplit(',').next().unwrap_or("")).map_err(|error| damaged(&error))?;
            let sheet =
                decode_png_within(&png, u16::MAX.into()).map_err(|cause| format!("has a layer that {cause}"))?;
            decoded += sheet.pixels.len();
            let places = layout
                .iter()
                .zip(0..)
                .flat_map(|(column, x)| column.iter().zip(0..).map(move |(&frame, y)| (frame, x, y)));
            for (frame, x, y) in places {
                let drawn = cut(&sheet, Pos::new(x * size.w, y * size.h), size)
                    .filter(|_| area > 0 && decoded <= limits::TOTAL_PIXELS);
                let (below, above) =
                    frames.get_mut(frame).zip(drawn).ok_or_else(|| damaged(&"a layer does not fit its frames"))?;
                below
                    .pixels
                    .iter_mut()
                    .zip(above.pixels)
                    .for_each(|(below, above)| *below = blend_over(*below, above, opacity));
            }
        }
    }
    let is_hidden = |index: usize| piskel.hidden_frames.iter().flatten().any(|it| it.number() == Some(index as f64));
    let frames: Vec<_> =
        frames.into_iter().enumerate().filter(|&(index, _)| !is_hidden(index)).map(|(_, it)| Arc::new(it)).collect();
    if frames.is_empty() || area == 0 {
        return Err(damaged(&"it has no frame to show"));
    }
    let fps = piskel.fps.and_then(|it| it.number()).filter(|&fps| fps > 0.0).map(|fps| fps.clamp(0.1, 30.0));
    Ok(Animation::idling(frames, fps.map_or(Animation::USUAL_FRAME_TIME, |fps| Duration::from_secs_f64(1.0 / fps))))
}

fn blend_over(below: Color, above: Color, opacity: f32) -> Color {
    let top = f32::from(above.0[3]) / 255.0 * opacity.clamp(0.0, 1.0);
    let bottom = f32::from(below.0[3]) / 255.0 * (1.0 - top);
    let mix =
        |at: usize| ((f32::from(above.0[at]) * top + f32::from(below.0[at]) * bottom) / (top + bottom)).round() as u8;
    Color([mix(0), mix(1), mix(2), ((top + bottom) * 255.0).round() as u8])
}

#[cfg(test)]
mod tests {
    use super::*;
    use png::BitDepth::{Eight, One, Sixteen};

    #[test]
    fn every_kind_of_png_is_read_as_rgba() {
        for (color, depth, transparency, samples, expected) in [
            (ColorType::Grayscale, One, &[][..], &[0x80][..], [255; 4]),
            (ColorType::Grayscale, Eight, &[], &[7], [7, 7, 7, 255]),
            (ColorType::Grayscale, Eight, &[0, 7], &[7], [7, 7, 7, 0]),
            (ColorType::Grayscale, Sixteen, &[], &[7, 7], [7, 7, 7, 255]),
            (ColorType::GrayscaleAlpha, Eight, &[], &[7, 9], [7, 7, 7, 9]),
            (ColorType::Rgb, Eight, &[], &[1, 2, 3], [1, 2, 3, 255]),
            (ColorType::Rgb, Sixteen, &[], &[1, 1, 2, 2, 3, 3], [1, 2, 3, 255]),
            (ColorType::Rgba, Sixteen, &[], &[1, 1, 2, 2, 3, 3, 4, 4], [1, 2, 3, 4]),
            (ColorType::Indexed, Eight, &[], &[0], [4, 5, 6, 255]),
            (ColorType::Indexed, One, &[9], &[0], [4, 5, 6, 9]),
        ] {
            let mut bytes = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
            encoder.set_color(color);
            encoder.set_depth(depth);
            if color == ColorType::Indexed {
                encoder.set_palette(&[4, 5, 6][..]);
            }
            if !transparency.is_empty() {
                encoder.set_trns(transparency);
            }
            encoder.write_header().unwrap().write_image_data(samples).unwrap();
            assert_eq!(decode_png(&bytes).unwrap().pixels, [Color(expected)], "{color:?} {depth:?}");
        }
    }
}
