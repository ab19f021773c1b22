//! Decoding Piskel's own format.

use super::png::decode_png_within;
use crate::{Animation, Picture, defs::Color, limits};
use base64::{Engine, prelude::BASE64_STANDARD};
use delvers_grid::{Pos, Size};
use serde::Deserialize;
use std::{sync::Arc, time::Duration};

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

pub(super) fn decode_piskel(bytes: &[u8]) -> Result<Animation, String> {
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
                let drawn = sheet
                    .cut(Pos::new(x * size.w, y * size.h), size)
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
