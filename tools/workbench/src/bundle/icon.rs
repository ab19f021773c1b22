//! A bundle's icon, as the bytes of an image file.

use delvers_content::Picture;
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

pub(super) fn encode(picture: &Picture, encoder: impl ImageEncoder) -> image::ImageResult<()> {
    encoder.write_image(&picture.bytes(), picture.size.w as u32, picture.size.h as u32, ExtendedColorType::Rgba8)
}

pub(super) fn png_of(picture: &Picture) -> image::ImageResult<Vec<u8>> {
    let mut png = Vec::new();
    encode(picture, PngEncoder::new(&mut png)).map(|()| png)
}
