//! Draws the animated elements other than the map: enlarged figures and scrolling text.

use super::{
    Painter,
    camera::{shifted, triangle_wave},
    canvas::{Stamp, enlarge},
    font::Style,
    ruler::fitting_scale,
};
use crate::{
    color::ColorExt,
    scene::{Cue, Figure, Look},
};
use delvers_content::{
    Picture,
    defs::{Color, Pose},
};
use delvers_grid::{Pos, Rect, Size};

/// How far a figure lunges, in its own pixels.
const LUNGE: f32 = 6.0;
/// The most lines that a crawl shows. There is a limit because all of them are wrapped again for each frame.
const LONGEST_CRAWL: usize = 2_000;

fn enlarged(picture: &Picture, scale: i32, canvas: Size) -> Picture {
    let (size, pixels) = enlarge(&picture.pixels, picture.size, fitting_scale(picture.size, scale, canvas));
    Picture { size, pixels }
}

impl Painter<'_> {
    /// Like `show`, but enlarges the picture by `scale`.
    pub(super) fn show_enlarged(
        &mut self,
        look: &Look,
        picture: Option<&Picture>,
        bounds: Rect,
        scale: i32,
        stamp: Stamp,
    ) {
        let large = picture.filter(|_| scale > 1).map(|picture| enlarged(picture, scale, self.content.game().canvas()));
        self.show(look, large.as_ref().or(picture), bounds, stamp);
    }

    /// Draws a figure and its animations, standing on the bottom of `space`.
    pub(super) fn figure(&mut self, figure: &Figure, space: Rect) {
        let Figure { look, scale, mirror, cues, has_fallen } = figure;
        let (mut picture, mut stamp) = (self.idle_picture(look, 0), Stamp { mirror: *mirror, ..Stamp::default() });
        let height = picture.map_or(space.h, |it| it.size.h * fitting_scale(it.size, *scale, self.canvas.size()));
        let home = Rect { y: space.bottom() - height, h: height, ..space };
        let mut bounds = home;
        for &(ref cue, progress) in cues {
            match cue {
                Cue::Posed(Pose::Death) | Cue::Death { .. } => {
                    let fallen = self.posed_picture(look, Pose::Death, progress);
                    stamp.dissolve = if fallen.is_some() { 0 } else { (progress * 16.0) as i32 };
                    picture = fallen.or(picture);
                }
                Cue::Posed(Pose::Walk) => picture = self.posed_picture(look, Pose::Walk, progress).or(picture),
                Cue::Posed(_) | Cue::Lunge { .. } => {
                    let reach = (LUNGE * *scale as f32 * triangle_wave(progress)) as i32;
                    bounds = shifted(home, (if *mirror { -reach } else { reach }, 0));
                    picture = self.posed_picture(look, Pose::Attack, progress).or(picture);
                }
                Cue::Flash => stamp.tint = Color::rgb(0xffffff).with_alpha(220),
                _ => {}
            }
        }
        if !has_fallen {
            self.show_enlarged(look, picture, bounds, *scale, stamp);
        }
        for &(ref cue, progress) in cues {
            match cue {
                Cue::Overlay { sprite, .. } => {
                    let look = Look::of_sprite(sprite);
                    let frame = self.posed_picture(&look, Pose::Idle, progress);
                    self.show_enlarged(&look, frame, home, *scale, Stamp { mirror: *mirror, ..Stamp::default() });
                }
                Cue::Caption { text, tone, row, .. } => {
                    let rise = (progress.sqrt() * 14.0) as i32 + row * 9;
                    let at = Pos::new(
                        home.centre().x - self.font.width(text, true) / 2,
                        (home.y + 12 - rise).max(space.y + 1),
                    );
                    self.font.write(
                        self.canvas,
                        text,
                        at,
                        Style { color: self.skin.tone(*tone), bold: true, outline: true },
                    );
                }
                _ => {}
            }
        }
    }

    /// Draws scrolling text, which starts with its first line at the top and loops round from below.
    pub(super) fn crawl(&mut self, text: &str, offset: i32, bounds: Rect) {
        let mut lines = self.font.wrap_up_to(LONGEST_CRAWL + 1, text, bounds.w, false);
        self.painted.clipped.extend((lines.len() > LONGEST_CRAWL).then(|| text.into()));
        lines.truncate(LONGEST_CRAWL);
        let (clip, pitch) = (self.canvas.clip_to(bounds), self.font.pitch(text));
        let lap = lines.len() as i32 * pitch + bounds.h.max(1);
        for (line, row) in lines.iter().zip(0..) {
            let y = (row * pitch + 1 - offset + pitch).rem_euclid(lap) - pitch;
            // One extra line is drawn below the box, because its accents may reach into view.
            if y > bounds.h + pitch {
                continue;
            }
            let at = Pos::new(bounds.x + (bounds.w - self.font.width(line, false)) / 2, bounds.y + y);
            // Lines fade in as they rise from the bottom edge.
            let dimming = (y + 2 * pitch - bounds.h).clamp(0, 2 * pitch) * 120 / pitch;
            self.font.write(
                self.canvas,
                line,
                at,
                Style::plain(self.skin.bright.toward(self.skin.panel, dimming as u8)),
            );
        }
        self.canvas.restore_clip(clip);
        self.painted.has_idle_motion = true;
    }
}
