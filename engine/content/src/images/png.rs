//! Decoding PNG files.

use super::too_large;
use crate::{Picture, defs::Color, limits};
use delvers_grid::Size;
use png::{ColorType, Decoder, DecodingError, Limits, Transformations};
use std::io::Cursor;

pub(super) fn decode_png(bytes: &[u8]) -> Result<Picture, String> {
    decode_png_within(bytes, limits::IMAGE_SIDE)
}

pub(super) fn decode_png_within(bytes: &[u8], side: u32) -> Result<Picture, String> {
    const MOST_BYTES: usize = 16 * (limits::IMAGE_SIDE as usize).pow(2);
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
