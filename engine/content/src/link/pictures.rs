//! Turns sprites, drawn as text or in image files, into frames of pixels.

use super::{Linker, place_in_block, poses::arrange};
use crate::{
    Animation, Content, Diagnostic, Id, Picture, Place,
    cache::Cache,
    defs::{Color, Definitions, SpriteDef},
    images::{self, Image},
    limits,
};
use delvers_grid::Size;
use std::{collections::HashMap, sync::Arc};

pub(crate) type ImageCache = Cache<Result<Image, String>>;

/// Builds the animation of each sprite, and of each image that a field names directly.
pub(crate) fn draw_sprites(
    all: &Definitions,
    game: &Id,
    images: &[(Id, Place, Arc<[u8]>)],
    cache: &mut ImageCache,
    linker: &mut Linker<'_>,
) -> HashMap<Id, Animation> {
    let (mut pictures, mut files) = (HashMap::new(), HashMap::new());
    let mut total = 0;
    for (path, place, bytes) in images {
        if total > limits::TOTAL_PIXELS {
            report_too_many_pixels(place, linker);
            break;
        }
        match cache.get_or(path.as_str(), bytes, || images::decode(path.as_str(), bytes)) {
            Ok(image) => {
                let pixels = image.animation.still().pixels.len() * image.frames.len();
                pictures.insert(path.clone(), image.animation.clone());
                total += files.insert(path, image).map_or(pixels, |_| 0);
            }
            Err(cause) => linker.error(place, format!("`{}` {cause}", path.bare()), images::help_for(path.as_str())),
        }
    }
    let game = all.games.get(game.as_str());
    let usual_palette = game.and_then(|game| game.palette.as_ref());
    let has_same_palettes = |earlier: &&Content| {
        earlier.game().palette.as_ref() == usual_palette
            && all.palettes.iter().all(|(id, palette)| earlier.is_same_arc(id, palette))
    };
    let earlier = linker.earlier.filter(has_same_palettes);
    for (id, sprite) in &all.sprites {
        let text = sprite.pixels.as_ref().filter(|_| sprite.image.is_none());
        total += text.map_or(0, |rows| rows.len());
        if text.is_some() && total > limits::TOTAL_PIXELS {
            report_too_many_pixels(linker.place(id, &[]), linker);
            break;
        }
        for (field, _) in [("margin", sprite.margin), ("spacing", sprite.spacing)]
            .into_iter()
            .filter(|it| it.1.get() > 0 && sprite.frame_size.is_none())
        {
            linker.warn(
                linker.place(id, &[field]),
                format!("`{field}` has no effect: the image is not cut up"),
                "add `frame_size: [16, 16]`",
            );
        }
        if text.is_some_and(|rows| has_spaced_pixels(rows)) && !sprite.colors.contains_key(&' ') {
            let message = "a space ends a frame, so these frames are one pixel wide";
            linker.warn(linker.place(id, &["pixels"]), message, "write each row without spaces between its pixels");
        }
        let is_plain_text = text.is_some() && sprite.frame_size.is_none();
        if let Some(drawn) =
            earlier.filter(|it| is_plain_text && it.is_same_arc(id, sprite)).and_then(|it| it.animation(id))
        {
            pictures.insert(id.id().clone(), drawn.clone());
            continue;
        }
        let palette = sprite.palette.as_ref().or(usual_palette);
        let colors = palette.and_then(|palette| all.palettes.get(palette)).map(|palette| &palette.colors);
        // The palette is missing because of an error that is already reported.
        let is_palette_lost = colors.is_none() && (palette.is_some() || game.is_none());
        let picture = match (&sprite.image, &sprite.pixels) {
            (Some(image), _) => files.get(&image.0).cloned(),
            (None, Some(_)) if is_palette_lost => None,
            (None, Some(rows)) => {
                let drawn =
                    draw_text(rows, sprite, |symbol| colors?.get(&symbol).copied(), linker.place(id, &["pixels"]));
                linker.faults.keep(drawn).map(|frames| Animation::idling(frames, Animation::USUAL_FRAME_TIME).into())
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
        let animation = picture.and_then(|drawn| {
            let arranged = arrange(id, sprite, &drawn, &mut total, linker);
            linker.faults.keep(arranged)
        });
        pictures.extend(animation.map(|animation| (id.id().clone(), animation)));
    }
    pictures
}

/// Whether a drawing has rows such as `. a a .`. With only one row, it gets an error instead.
fn has_spaced_pixels(text: &str) -> bool {
    let Some((first, _)) = text.trim_end().split_once('\n') else { return false };
    let mut frames = first.trim_end().split(' ');
    frames.clone().all(|frame| frame.chars().count() == 1) && frames.nth(3).is_some()
}

fn report_too_many_pixels(place: &Place, linker: &mut Linker<'_>) {
    linker.error(place, format!("the images come to more than {} pixels", limits::TOTAL_PIXELS), "use smaller ones");
}

fn draw_text(
    text: &str,
    sprite: &SpriteDef,
    palette: impl Fn(char) -> Option<Color>,
    place: &Place,
) -> Result<Vec<Arc<Picture>>, Diagnostic> {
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
    // Cache the colours of ASCII symbols: a hash look-up for each pixel would take most of the time.
    let mut known: [Option<Color>; 128] = [None; 128];
    // A space separates two frames, unless it has a colour.
    let has_gaps = look_up(' ').is_none();
    let is_gap = |symbol: char| symbol == ' ' && has_gaps;
    let widths: Vec<usize> = rows[0].split(is_gap).map(|frame| frame.chars().count()).collect();
    if widths.iter().any(|&width| width != widths[0]) {
        let fault = Diagnostic::error(&place_in_block(place, 0, 0), "the frames of this row differ in width");
        return Err(fault.with_help("use `.` for transparent, and one space between two frames"));
    }
    let (size, mut frames) = (Size { w: widths[0] as i32, h: rows.len() as i32 }, Vec::new());
    frames.resize_with(widths.len(), || Vec::with_capacity(widths[0] * rows.len()));
    for (y, row) in rows.iter().enumerate() {
        let length = row.chars().count();
        if length != width {
            let message = format!("this row has {length} pixels, and the first has {width}");
            return Err(
                Diagnostic::error(&place_in_block(place, y, 0), message).with_help("fill short rows out with `.`")
            );
        }
        let mut symbols = row.chars().enumerate();
        for frame in &mut frames {
            for (x, symbol) in symbols.by_ref().take(widths[0]) {
                let color = match known.get_mut(symbol as usize) {
                    Some(Some(color)) => Some(*color),
                    Some(unknown) => look_up(symbol).map(|color| *unknown.insert(color)),
                    None => look_up(symbol),
                };
                frame.push(color.ok_or_else(|| unknown_color(symbol, &place_in_block(place, y, x)))?);
            }
            if let Some((x, _)) = symbols.next().filter(|&(_, symbol)| !is_gap(symbol)) {
                let fault = Diagnostic::error(&place_in_block(place, y, x), "in the first row, a frame ends here");
                return Err(fault.with_help("give each frame the same width in every row"));
            }
        }
    }
    Ok(frames.into_iter().map(|pixels| Arc::new(Picture { size, pixels })).collect())
}

fn unknown_color(symbol: char, place: &Place) -> Diagnostic {
    Diagnostic::error(place, format!("the palette has no colour `{symbol}`"))
        .with_help(format!("use `.` for transparent, or add `colors: {{ \"{symbol}\": \"#ff8800\" }}`"))
}
