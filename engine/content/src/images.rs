//! Decoding image files: PNG, and Piskel's own format.

use crate::{Animation, Picture, defs::Color, limits};
use base64::{Engine, prelude::BASE64_STANDARD};
use delvers_grid::{Pos, Size};
use image::{DynamicImage, ImageDecoder, Limits, codecs::png::PngDecoder};
use serde::Deserialize;
use std::{io::Cursor, sync::Arc, time::Duration};

pub(crate) fn decode_png(bytes: &[u8]) -> Result<Picture, String> {
    decode_png_within(bytes, limits::IMAGE_SIDE)
}

fn decode_png_within(bytes: &[u8], side: u32) -> Result<Picture, String> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(side), Some(side));
    limits.max_alloc = Some(16 * u64::from(limits::IMAGE_SIDE).pow(2));
    // `ImageReader` would compile every codec into this crate.
    let decoded = PngDecoder::with_limits(Cursor::new(bytes), limits.clone())
        .and_then(|decoder| limits.reserve(decoder.total_bytes()).and_then(|()| DynamicImage::from_decoder(decoder)));
    let image = decoded.map_err(|error| match error {
        image::ImageError::Limits(_) => format!("is larger than {0} by {0} pixels", limits::IMAGE_SIDE),
        _ => format!("is not a readable PNG: {error}"),
    })?;
    let size = Size { w: image.width() as i32, h: image.height() as i32 };
    Ok(Picture { size, pixels: image.into_rgba8().pixels().map(|pixel| Color(pixel.0)).collect() })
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
