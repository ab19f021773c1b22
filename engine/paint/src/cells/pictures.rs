//! Sprites in a terminal: large ones at two pixels to a cell, and the rest as a glyph in their main colour.

use super::{Painter, grid::Ink};
use crate::{
    color::ColorExt,
    scene::{Cue, Figure, Look},
};
use delvers_content::{
    Picture, Ref,
    defs::{Color, Pose, SpriteDef},
};
use delvers_grid::{Pos, Rect, Size};

/// The least value of a glyph colour's strongest channel, so that the glyph can be read on a dark floor.
const LEGIBLE: u32 = 200;

/// Returns the weighted average colour of the pixels. Its alpha is their unweighted mean alpha.
fn average(pixels: impl Iterator<Item = Color>, weight_of: impl Fn([u8; 4]) -> u64) -> Color {
    let (mut sums, mut total, mut opacity, mut count) = ([0; 3], 0, 0, 0);
    for Color(channels) in pixels {
        let weight = u64::from(channels[3]) * weight_of(channels);
        sums.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += weight * u64::from(channel));
        (total, opacity, count) = (total + weight, opacity + u64::from(channels[3]), count + 1);
    }
    let [red, green, blue] = sums.map(|sum| (sum / total.max(1)) as u8);
    Color([red, green, blue, (opacity / count.max(1)) as u8])
}

/// Returns a picture's dominant colour. Bright, saturated pixels count most, and a dark outline hardly at all.
fn main_color(picture: &Picture) -> Color {
    let vividness = |[red, green, blue, _]: [u8; 4]| {
        let (most, least) = (u64::from(red.max(green).max(blue)), u64::from(red.min(green).min(blue)));
        (most + 2 * (most - least)).pow(2) / 64 + 1
    };
    average(picture.pixels.iter().copied(), vividness).with_alpha(u8::MAX)
}

/// Brightens a colour until its strongest channel reaches `LEGIBLE`, and makes it opaque.
pub(super) fn legible(Color([red, green, blue, _]): Color) -> Color {
    let most = u32::from(red.max(green).max(blue)).max(1);
    let [red, green, blue] = [red, green, blue].map(|it| (u32::from(it).max(1) * most.max(LEGIBLE) / most) as u8);
    Color([red, green, blue, u8::MAX])
}

impl<'a> Painter<'a> {
    pub(super) fn main_color(&mut self, sprite: &Ref<SpriteDef>) -> Color {
        let find = || self.content.picture(sprite).map_or(self.skin.bright, main_color);
        *self.colors.entry(sprite.clone()).or_insert_with(find)
    }

    pub(super) fn color_of(&mut self, look: &Look) -> Color {
        let of_sprite = || look.sprite.as_ref().map(|sprite| legible(self.main_color(sprite)));
        look.color.or_else(of_sprite).map_or(self.skin.bright, |color| color.with_alpha(u8::MAX))
    }

    fn frame_of(&mut self, look: &Look, pose: Option<(Pose, f32)>) -> Option<&'a Picture> {
        let idle = look.idle_frame(self.content, self.beat, 0, self.painted);
        pose.and_then(|(pose, progress)| look.posed_frame(self.content, pose, progress)).or(idle)
    }

    /// Draws a picture stretched over `bounds`, passing each resulting pixel through `recolor`.
    fn draw(&mut self, picture: &Picture, bounds: Rect, mirror: bool, recolor: impl Fn(Color) -> Color) {
        /// Samples per axis for each output pixel. The limit makes a frame's cost independent of the picture's size.
        const MOST_SAMPLES: i32 = 3;
        let Size { w, h } = picture.size;
        let span = |index: i32, parts: i32, length: i32| {
            let (start, end) = (index * length / parts, ((index + 1) * length / parts).max(index * length / parts + 1));
            (start..end).step_by(((end - start + MOST_SAMPLES - 1) / MOST_SAMPLES) as usize)
        };
        for at in bounds.cells() {
            let column = if mirror { bounds.right() - 1 - at.x } else { at.x - bounds.x };
            let half = |half: i32| {
                let rows = span(2 * (at.y - bounds.y) + half, 2 * bounds.h, h);
                let pixels =
                    rows.flat_map(|y| span(column, bounds.w, w).map(move |x| picture.pixels[(y * w + x) as usize]));
                recolor(average(pixels, |_| 1))
            };
            self.cells.blend(at, [0, 1].map(half));
        }
    }

    pub(super) fn backdrop(&mut self, sprite: &Ref<SpriteDef>) {
        if let Some(picture) = self.frame_of(&Look::of_sprite(sprite), None) {
            self.draw(picture, Rect::of_size(self.cells.size()), false, |color| color);
        }
    }

    /// Returns the box of a picture that is centred horizontally in `space` and rests on its bottom edge.
    fn standing(&self, look: &Look, scale: i32, space: Rect) -> Option<Rect> {
        let (usual, own) = (self.ruler.picture_size(look, scale)?, self.content.picture(look.sprite.as_ref()?)?.size);
        // A whole-number scale keeps the picture sharp, which is worth a small difference from the usual size.
        let times = ((usual.w + own.w / 2) / own.w).min(space.w / own.w).min(2 * space.h / own.h);
        let is_near = 4 * times * own.w >= 3 * usual.w && own.h * times % 2 == 0;
        let Size { w, h } = if is_near { Size { w: own.w * times, h: own.h * times / 2 } } else { usual };
        Some(Rect::new(space.x + (space.w - w) / 2, space.bottom() - h, w, h))
    }

    pub(super) fn picture(&mut self, look: &Look, scale: i32, space: Rect) {
        match self.standing(look, scale, space).zip(self.frame_of(look, None)) {
            Some((bounds, picture)) => self.draw(picture, bounds, false, |color| color),
            None => _ = self.icon(Some(look), Pos::new(space.x + (space.w - 1) / 2, space.bottom() - 1)),
        }
    }

    pub(super) fn figure(&mut self, figure: &Figure, space: Rect) {
        let Figure { look, scale, mirror, cues, has_fallen } = figure;
        let pose = cues.iter().find_map(|&(ref cue, progress)| match cue {
            Cue::Posed(pose) => Some((*pose, progress)),
            Cue::Lunge { .. } => Some((Pose::Attack, progress)),
            _ => None,
        });
        let (lunge, opacity) = match pose {
            Some((Pose::Attack, _)) => (if *mirror { -2 } else { 2 }, 1.0),
            Some((Pose::Death, progress)) => (0, 1.0 - progress),
            _ => (0, if *has_fallen { 0.0 } else { 1.0 }),
        };
        let flash = if cues.iter().any(|(cue, _)| matches!(cue, Cue::Flash)) { 220 } else { 0 };
        let recolor =
            |it: Color| it.toward(Color::rgb(0xffffff), flash).with_alpha((f32::from(it.0[3]) * opacity) as u8);
        let stage = Rect { x: space.x + lunge, ..space };
        match self.standing(look, *scale, stage).zip(self.frame_of(look, pose)) {
            Some((bounds, picture)) => self.draw(picture, bounds, *mirror, recolor),
            None if opacity > 0.0 => self.picture(look, 1, stage),
            None => {}
        }
        for &(ref cue, progress) in cues {
            match cue {
                Cue::Overlay { sprite, .. } => {
                    let look = Look::of_sprite(sprite);
                    let frame = self.frame_of(&look, Some((Pose::Idle, progress)));
                    if let Some((bounds, picture)) = self.standing(&look, *scale, space).zip(frame) {
                        self.draw(picture, bounds, *mirror, |color| color);
                    }
                }
                Cue::Caption { text, tone, row, .. } => {
                    let line = Rect { y: space.y + row, ..space };
                    self.centred(text, line, Ink::bold(self.skin.tone(*tone)));
                }
                _ => {}
            }
        }
    }
}
