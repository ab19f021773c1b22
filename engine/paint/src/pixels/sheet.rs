//! Paints a sprite sheet: each sprite with its id and all its frames, on a floor as dark as the game's.

use super::{
    Canvas,
    canvas::Stamp,
    font::{self, Font, Style},
};
use crate::color::INK;
use delvers_content::{
    Animation, Id, Picture,
    defs::{Color, Pose, Skin},
};
use delvers_grid::{Pos, Rect, Size};

const WIDTH: i32 = 640;
const GAP: i32 = 6;
const MOST_PIXELS: i64 = 64 << 20;
const FLOOR: Color = Color::rgb(0x352e3c);

/// Returns each frame with its x offset in the sprite's strip. Poses are separated by a small gap.
fn strip(animation: &Animation) -> Vec<(i32, &Picture)> {
    let (mut frames, mut x) = (Vec::new(), 0);
    for pose in Pose::ALL.map(|pose| animation.frames(pose)).into_iter().filter(|frames| !frames.is_empty()) {
        // A frame that is repeated to make it last longer is drawn once.
        for frame in pose.chunk_by(|one, next| one == next).map(|run| &run[0]) {
            frames.push((x, &**frame));
            x += frame.size.w + 1;
        }
        x += 3;
    }
    frames
}

/// Paints a sheet of sprites. Returns `None` if the image would have too many pixels.
pub fn paint_sheet(sprites: &[(&Id, &Animation)], scale: i32) -> Option<Canvas> {
    let (mut next, mut page, mut corners) = (Pos::new(GAP, GAP), Size { w: 0, h: 0 }, Vec::new());
    for (id, animation) in sprites {
        let drawn = strip(animation).last().map_or(0, |(x, frame)| x + frame.size.w);
        let (w, h) = (drawn.max(Font::default().width(id.bare(), false)), animation.still().size.h + font::LINE);
        if next.x + w > WIDTH && next.x > GAP {
            next = Pos::new(GAP, page.h);
        }
        corners.push(next);
        next.x += w + GAP;
        page = Size { w: page.w.max(next.x), h: page.h.max(next.y + h + GAP) };
        if i64::from(page.w) * i64::from(page.h) * i64::from(scale).pow(2) > MOST_PIXELS {
            return None;
        }
    }
    let mut canvas = Canvas::of_size(page);
    canvas.fill(Rect::of_size(page), INK);
    for ((id, animation), corner) in sprites.iter().zip(corners) {
        Font::default().write(&mut canvas, id.bare(), corner, Style::plain(Skin::default().muted));
        for (x, frame) in strip(animation) {
            let at = corner.offset(x, font::LINE);
            canvas.fill(Rect::new(at.x, at.y, frame.size.w, frame.size.h), FLOOR);
            canvas.stamp(frame, at, Stamp::default());
        }
    }
    Some(canvas.enlarged(scale))
}
