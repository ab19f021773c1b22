//! Turns sprites, drawn as text or as PNG files, into pixels.

use super::{Linker, place_in_block};
use crate::{
    Diagnostic, Id, Picture, Place,
    defs::{Color, Definitions, SpriteDef},
    limits,
    loader::Cache,
};
use delvers_grid::Size;
use image::{ImageFormat, ImageReader, Limits};
use std::{collections::HashMap, io::Cursor, sync::Arc};

pub(crate) type ImageCache = Cache<Result<Arc<Picture>, String>>;

/// A picture for each sprite, and for each image that a field names directly.
pub(crate) fn draw_sprites(
    all: &Definitions,
    game: &Id,
    images: &[(&Id, &Place, Arc<[u8]>)],
    cache: &mut ImageCache,
    linker: &mut Linker<'_>,
) -> HashMap<Id, Arc<Picture>> {
    let mut pictures = HashMap::new();
    let mut total = 0;
    for (path, place, bytes) in images {
        if total > limits::TOTAL_PIXELS {
            linker.error(
                place,
                format!("the images come to more than {} pixels", limits::TOTAL_PIXELS),
                "use smaller ones",
            );
            break;
        }
        match cache.get_or(path.as_str(), bytes, || decode_png(bytes).map(Arc::new)) {
            Ok(picture) => {
                total += pictures.insert((*path).clone(), picture.clone()).map_or(picture.pixels.len(), |_| 0)
            }
            Err(cause) => {
                linker.error(place, format!("`{}` {cause}", path.bare()), "save it again as a PNG from an image editor")
            }
        }
    }
    let game = all.games.get(game.as_str());
    for (id, sprite) in &all.sprites {
        let palette = sprite.palette.as_ref().or(game.and_then(|game| game.palette.as_ref()));
        let colors = palette.and_then(|palette| all.palettes.get(palette)).map(|palette| &palette.colors);
        // The colours are unknown because of a fault that has been reported already.
        let is_palette_lost = colors.is_none() && (palette.is_some() || game.is_none());
        let picture = match (&sprite.image, &sprite.pixels) {
            (Some(image), _) => pictures.get(&image.0).cloned(),
            (None, Some(_)) if is_palette_lost => None,
            (None, Some(rows)) => {
                let drawn =
                    draw_text(rows, sprite, |symbol| colors?.get(&symbol).copied(), linker.place(id, &["pixels"]));
                linker.faults.keep(drawn).map(Arc::new)
            }
            (None, None) => {
                linker.error(
                    linker.place(id, &[]),
                    "a sprite needs `pixels` or an `image`",
                    "add `image: art/name.png`",
                );
                None
            }
        };
        pictures.extend(picture.map(|picture| (id.id().clone(), picture)));
    }
    pictures
}

fn draw_text(
    text: &str,
    sprite: &SpriteDef,
    palette: impl Fn(char) -> Option<Color>,
    place: &Place,
) -> Result<Picture, Diagnostic> {
    let rows: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
    let width = rows.first().map_or(0, |row| row.chars().count());
    if width == 0 || width.max(rows.len()) > limits::IMAGE_SIDE as usize {
        let message = format!("a sprite is from 1 to {} pixels each way", limits::IMAGE_SIDE);
        return Err(Diagnostic::error(place, message).with_help("write `pixels: |`, and one row on each line under it"));
    }
    if rows.len() == 1 && rows[0].contains(' ') {
        let fault = Diagnostic::error(place, "the rows have run together into one");
        return Err(fault.with_help("write `pixels: |`, so that the line breaks are kept"));
    }
    let look_up = |symbol| {
        sprite.colors.get(&symbol).copied().or_else(|| palette(symbol)).or((symbol == '.').then(Color::default))
    };
    // Every sprite is drawn again on every reload, and hashing each pixel's symbol would be most of that.
    let (mut pixels, mut known) = (Vec::new(), [None; 128]);
    for (y, row) in rows.iter().enumerate() {
        let length = row.chars().count();
        if length != width {
            let message = format!("this row has {length} pixels, and the first has {width}");
            return Err(
                Diagnostic::error(&place_in_block(place, y, 0), message).with_help("fill short rows out with `.`")
            );
        }
        for (x, symbol) in row.chars().enumerate() {
            let color = known.get(symbol as usize).copied().flatten().or_else(|| look_up(symbol)).ok_or_else(|| {
                Diagnostic::error(&place_in_block(place, y, x), format!("the palette has no colour `{symbol}`"))
                    .with_help(format!("use `.` for transparent, or add `colors: {{ \"{symbol}\": \"#ff8800\" }}`"))
            })?;
            known.get_mut(symbol as usize).into_iter().for_each(|slot| *slot = Some(color));
            pixels.push(color);
        }
    }
    Ok(Picture { size: Size { w: width as i32, h: rows.len() as i32 }, pixels })
}

fn decode_png(bytes: &[u8]) -> Result<Picture, String> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(limits::IMAGE_SIDE), Some(limits::IMAGE_SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    let image = reader.decode().map_err(|error| match error {
        image::ImageError::Limits(_) => format!("is larger than {0} by {0} pixels", limits::IMAGE_SIDE),
        _ => format!("is not a readable PNG: {error}"),
    })?;
    let size = Size { w: image.width() as i32, h: image.height() as i32 };
    Ok(Picture { size, pixels: image.into_rgba8().pixels().map(|pixel| Color(pixel.0)).collect() })
}
