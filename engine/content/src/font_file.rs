//! A mod's font file: which characters it has, and the glyphs and pixels that it makes of a text.

use ab_glyph::{Font, FontRef, GlyphId};
use rustybuzz::{Direction, Face, UnicodeBuffer, ttf_parser};
use std::{
    collections::HashMap,
    fmt, panic,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// The cache of shaped texts is emptied when it has this many.
const MOST_TEXTS: usize = 4_096;

/// A glyph's pixels: each one's place, from the pen on the baseline, and its opacity.
pub type Ink = Vec<(i32, i32, u8)>;

/// One glyph of a shaped text. Lengths are in pixels.
pub struct ShapedGlyph {
    /// The byte at which its characters start.
    pub at: usize,
    pub advance: i32,
    pub offset: (i32, i32),
    pub ink: Arc<Ink>,
}

pub struct FontFile {
    bytes: Arc<[u8]>,
    size: i32,
    known: Mutex<Known>,
}

/// What has been worked out so far. A frame asks about the same texts many times.
#[derive(Default)]
struct Known {
    characters: HashMap<char, bool>,
    inks: HashMap<u16, Arc<Ink>>,
    texts: HashMap<(String, bool), Arc<[ShapedGlyph]>>,
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a font of {} bytes", self.bytes.len())
    }
}

impl FontFile {
    pub(crate) fn read(bytes: Arc<[u8]>, size: i32) -> Result<Self, String> {
        let face = ttf_parser::Face::parse(&bytes, 0).map_err(|error| format!("is not a readable font: {error}"))?;
        let tables = face.tables();
        if tables.cmap.is_none() || tables.glyf.is_none() && tables.cff.is_none() && tables.cff2.is_none() {
            return Err("has no outlines of letters: it is cut short, or holds only bitmaps".into());
        }
        Ok(Self { bytes, size, known: Mutex::default() })
    }

    /// Pixels to the em.
    pub fn size(&self) -> i32 {
        self.size
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has(&self, character: char) -> bool {
        let look_up =
            || ttf_parser::Face::parse(&self.bytes, 0).is_ok_and(|face| face.glyph_index(character).is_some());
        *self.known().characters.entry(character).or_insert_with(look_up)
    }

    /// Returns the glyphs of a text from left to right, joined and reordered as its script asks.
    pub fn shape(&self, text: &str, is_right_to_left: bool) -> Arc<[ShapedGlyph]> {
        let Known { texts, inks, .. } = &mut *self.known();
        if texts.len() >= MOST_TEXTS {
            texts.clear();
        }
        // A damaged table can make the shaper panic. The text is then left blank.
        let shape = panic::AssertUnwindSafe(|| self.shape_anew(text, is_right_to_left, inks));
        let shape = || panic::catch_unwind(shape).ok().flatten().unwrap_or_default().into();
        texts.entry((text.into(), is_right_to_left)).or_insert_with(shape).clone()
    }

    fn shape_anew(
        &self,
        text: &str,
        is_right_to_left: bool,
        inks: &mut HashMap<u16, Arc<Ink>>,
    ) -> Option<Vec<ShapedGlyph>> {
        let (face, outlines) = (Face::from_slice(&self.bytes, 0)?, FontRef::try_from_slice(&self.bytes).ok()?);
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        let (shaped, scale) = (rustybuzz::shape(&face, &[], buffer), self.size as f32 / face.units_per_em() as f32);
        let pixels = |units: i32| ((units as f32 * scale).round() as i32).clamp(-self.largest(), self.largest());
        // Letters that are taller than the built-in capitals hang below the baseline, to share their middle.
        let drop = (self.size - 9).max(0) / 2;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, place)| {
            let id = glyph.glyph_id as u16;
            ShapedGlyph {
                at: glyph.cluster as usize,
                advance: pixels(place.x_advance).max(0),
                offset: (pixels(place.x_offset), drop - pixels(place.y_offset)),
                ink: inks.entry(id).or_insert_with(|| Arc::new(self.draw(&outlines, id, scale))).clone(),
            }
        });
        Some(glyphs.collect())
    }

    /// No real glyph is larger than this, in pixels.
    fn largest(&self) -> i32 {
        8 * self.size
    }

    fn draw(&self, font: &FontRef<'_>, id: u16, scale: f32) -> Ink {
        let mut ink = Ink::new();
        let Some(outline) = font.outline_glyph(GlyphId(id).with_scale(font.height_unscaled() * scale)) else {
            return ink;
        };
        let bounds = outline.px_bounds();
        if [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].iter().all(|it| it.abs() <= self.largest() as f32) {
            outline.draw(|x, y, cover| {
                // More contrast than the true cover, or thin strokes would be grey beside the built-in letters.
                let opacity = ((cover - 0.1) * 1.6 * 255.0) as u8;
                ink.extend((opacity > 0).then_some((
                    bounds.min.x as i32 + x as i32,
                    bounds.min.y as i32 + y as i32,
                    opacity,
                )));
            });
        }
        ink
    }
}
