//! Decoding image files, by their extension.

mod aseprite;
mod piskel;
mod png;

use crate::{Animation, Picture, defs::Color, formats, limits};
use delvers_grid::Size;
use indexmap::IndexMap;
use std::{io::Cursor, sync::Arc};
use zune_jpeg::{
    JpegDecoder,
    zune_core::{colorspace::ColorSpace, options::DecoderOptions},
};

/// What an image file, or a sprite's text, holds.
#[derive(Clone)]
pub(crate) struct Image {
    /// How it plays unless a sprite says otherwise.
    pub animation: Animation,
    /// Each frame once, as `animations` numbers them.
    pub frames: Vec<Arc<Picture>>,
    /// What each of Aseprite's tags plays, as idle frames.
    pub tags: IndexMap<String, Animation>,
}

impl From<Animation> for Image {
    fn from(animation: Animation) -> Self {
        Self { frames: animation.poses[0].clone(), animation, tags: IndexMap::new() }
    }
}

/// An error is the rest of a sentence that starts with the file's name.
pub(crate) fn decode(path: &str, bytes: &[u8]) -> Result<Image, String> {
    let still = |picture| Animation::idling(vec![Arc::new(picture)], Animation::USUAL_FRAME_TIME).into();
    match formats::among(&formats::IMAGES, path) {
        Some("piskel") => piskel::decode_piskel(bytes).map(Image::from),
        Some("aseprite" | "ase") => aseprite::decode_aseprite(bytes),
        Some("jpg" | "jpeg") => decode_jpeg(bytes).map(still),
        _ => png::decode_png(bytes).map(still),
    }
}

/// Help for an error of [`decode`].
pub(crate) fn help_for(path: &str) -> &'static str {
    match formats::among(&formats::IMAGES, path) {
        Some("piskel") => "save it again from Piskel",
        Some("aseprite" | "ase") => "save it again from Aseprite, or export a sprite sheet as a PNG",
        _ => "save it again as a PNG from an image editor",
    }
}

fn too_large() -> String {
    format!("is larger than {0} by {0} pixels", limits::IMAGE_SIDE)
}

fn decode_jpeg(bytes: &[u8]) -> Result<Picture, String> {
    let unreadable = |error| format!("is not a readable JPEG: {}", format!("{error}").trim().trim_matches('"'));
    let any = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_max_width(any).set_max_height(any).set_strict_mode(true);
    let mut decoder =
        JpegDecoder::new_with_options(Cursor::new(bytes), options.jpeg_set_out_colorspace(ColorSpace::RGB));
    decoder.decode_headers().map_err(unreadable)?;
    let fits = |&(w, h): &(usize, usize)| w.max(h) <= limits::IMAGE_SIDE as usize;
    let (w, h) = decoder.dimensions().filter(fits).ok_or_else(too_large)?;
    let samples = decoder.decode().map_err(unreadable)?;
    let pixels: Vec<Color> =
        samples.as_chunks().0.iter().map(|&[red, green, blue]| Color([red, green, blue, u8::MAX])).collect();
    let is_whole = pixels.len() == w * h && !pixels.is_empty();
    is_whole
        .then_some(Picture { size: Size { w: w as i32, h: h as i32 }, pixels })
        .ok_or("is not a JPEG in colour or grey".into())
}
