//! The picture that every frame is painted on.

use crate::color::ColorExt;
use delvers_content::{
    Picture,
    defs::{Color, GameDef},
};
use delvers_grid::{Pos, Rect, Size};
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

/// Thresholds for ordered dithering, from 0 to 15.
pub(super) const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// An RGBA image that a frame is painted on.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    size: Size,
    pixels: Vec<[u8; 4]>,
    /// Drawing is limited to this rectangle.
    clip: Rect,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::of_size(GameDef::USUAL_CANVAS)
    }
}

/// Options for drawing a picture on the canvas.
#[derive(Clone, Copy, Default)]
pub(super) struct Stamp {
    pub mirror: bool,
    pub flip: bool,
    /// Each pixel is mixed toward this colour, by the colour's alpha.
    pub tint: Color,
    /// How much opacity is removed, in 255ths.
    pub fade: u8,
    /// How many rows shorter the picture is drawn. Its bottom edge stays in place.
    pub squash: i32,
    /// This many of every 16 pixels are left out.
    pub dissolve: i32,
}

impl Stamp {
    pub fn tinted(tint: Color) -> Self {
        Self { tint, ..Self::default() }
    }

    #[inline]
    pub fn apply(self, color: Color) -> Color {
        let alpha = u16::from(color.0[3]) * u16::from(u8::MAX - self.fade) / 255;
        color.toward(self.tint, self.tint.0[3]).with_alpha(alpha as u8)
    }
}

#[inline]
pub(super) fn blend(pixel: &mut [u8; 4], color: Color) {
    match color.0[3] {
        0 => {}
        u8::MAX => *pixel = color.0,
        alpha => *pixel = Color(*pixel).toward(color, alpha).0,
    }
}

/// Blends a row of pixels. Most rows of most tiles are fully opaque or fully transparent, and those take a fast path.
fn copy_over(row: &mut [[u8; 4]], source: &[Color]) {
    let (least, most) = source.iter().fold((u8::MAX, 0), |(all, any), color| (all & color.0[3], any | color.0[3]));
    match (least, most) {
        (u8::MAX, _) => row.iter_mut().zip(source).for_each(|(pixel, color)| *pixel = color.0),
        (_, 0) => {}
        _ => row.iter_mut().zip(source).for_each(|(pixel, &color)| blend(pixel, color)),
    }
}

/// Scales pixels up by a whole number, turning each into a square.
pub(super) fn enlarge<T: Copy>(pixels: &[T], size: Size, scale: i32) -> (Size, Vec<T>) {
    let large = Size { w: size.w * scale, h: size.h * scale };
    let source = |pos: Pos| pixels[(pos.y / scale * size.w + pos.x / scale) as usize];
    (large, Rect::of_size(large).cells().map(source).collect())
}

impl Canvas {
    pub(super) fn of_size(size: Size) -> Self {
        Self { size, pixels: vec![[0, 0, 0, u8::MAX]; (size.w * size.h) as usize], clip: Rect::of_size(size) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the pixels as RGBA bytes, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn to_png(&self) -> Vec<u8> {
        // `image.save()` would link every codec.
        let mut png = Vec::new();
        let encoded = PngEncoder::new(&mut png).write_image(
            self.bytes(),
            self.size.w as u32,
            self.size.h as u32,
            ExtendedColorType::Rgba8,
        );
        encoded.expect("encoding into memory cannot fail");
        png
    }

    pub(super) fn enlarged(&self, scale: i32) -> Self {
        let (size, pixels) = enlarge(&self.pixels, self.size, scale);
        Self { size, pixels, clip: Rect::of_size(size) }
    }

    /// Shrinks the clip to `bounds`. Returns the previous clip, for `restore_clip`.
    pub(super) fn clip_to(&mut self, bounds: Rect) -> Rect {
        let narrowed = self.clip.overlap(bounds);
        std::mem::replace(&mut self.clip, narrowed)
    }

    pub(super) fn shows_all_of(&self, bounds: Rect) -> bool {
        self.clip.overlap(bounds) == bounds
    }

    pub(super) fn restore_clip(&mut self, clip: Rect) {
        self.clip = clip;
    }

    /// Returns the part of each row that is inside both `bounds` and the clip, with its first pixel's position.
    pub(super) fn rows(&mut self, bounds: Rect) -> impl Iterator<Item = (Pos, &mut [[u8; 4]])> {
        let area = bounds.overlap(self.clip);
        let below = self.pixels.get_mut((area.y * self.size.w) as usize..).filter(|_| area.w > 0).unwrap_or_default();
        let rows = below.chunks_mut(self.size.w as usize).zip(area.y..area.bottom());
        rows.map(move |(row, y)| (Pos::new(area.x, y), &mut row[area.x as usize..area.right() as usize]))
    }

    pub(super) fn fill(&mut self, bounds: Rect, color: Color) {
        for (_, row) in self.rows(bounds) {
            match color.0[3] {
                u8::MAX => row.fill(color.0),
                alpha => row.iter_mut().for_each(|pixel| *pixel = Color(*pixel).toward(color, alpha).0),
            }
        }
    }

    #[inline]
    pub(super) fn dot(&mut self, at: Pos, color: Color) {
        if self.clip.contains(at) {
            blend(&mut self.pixels[(at.y * self.size.w + at.x) as usize], color);
        }
    }

    /// Draws a one-pixel border just inside `bounds`: `light` on the top and left, `shade` on the bottom and right.
    pub(super) fn bevel(&mut self, bounds: Rect, light: Color, shade: Color) {
        let Rect { x, y, w, h } = bounds;
        self.fill(Rect::new(x, y, w, 1), light);
        self.fill(Rect::new(x, y + 1, 1, h - 1), light);
        self.fill(Rect::new(x + 1, y + h - 1, w - 1, 1), shade);
        self.fill(Rect::new(x + w - 1, y + 1, 1, h - 2), shade);
    }

    pub(super) fn outline(&mut self, bounds: Rect, color: Color) {
        self.bevel(bounds, color, color);
    }

    pub(super) fn stamp(&mut self, picture: &Picture, at: Pos, stamp: Stamp) {
        let Size { w, h } = picture.size;
        let is_plain = stamp.tint.0[3] == 0 && stamp.fade == 0 && !stamp.mirror && stamp.dissolve == 0;
        let height = h - stamp.squash.clamp(0, h);
        for (start, row) in self.rows(Rect::new(at.x, at.y + h - height, w, height)) {
            let y =
                if height == h { start.y - at.y } else { (2 * (start.y - at.y - h + height) + 1) * h / (2 * height) };
            let y = if stamp.flip { h - 1 - y } else { y };
            let (source, skipped) = (&picture.pixels[(y * w) as usize..][..w as usize], (start.x - at.x) as usize);
            if is_plain {
                copy_over(row, &source[skipped..]);
                continue;
            }
            for (pixel, x) in row.iter_mut().zip(skipped..) {
                let color = source[if stamp.mirror { w as usize - 1 - x } else { x }];
                if color.0[3] != 0 && BAYER[y as usize & 3][x & 3] >= stamp.dissolve {
                    blend(pixel, stamp.apply(color));
                }
            }
        }
    }

    /// Draws a picture centred, at the smallest whole-number scale that covers the canvas.
    pub(super) fn cover_with(&mut self, picture: &Picture) {
        let Size { w, h } = picture.size;
        let scale = ((self.size.w + w - 1) / w).max((self.size.h + h - 1) / h);
        let (left, top) = ((w * scale - self.size.w) / 2, (h * scale - self.size.h) / 2);
        let columns: Vec<usize> = (0..self.size.w).map(|x| ((x + left) / scale) as usize).collect();
        for (start, row) in self.rows(Rect::of_size(self.size)) {
            let source = &picture.pixels[((start.y + top) / scale * w) as usize..];
            row.iter_mut().zip(&columns).for_each(|(pixel, &column)| blend(pixel, source[column]));
        }
    }
}
