//! Draws short animations over the map: deaths, sparks, missiles, blasts and captions.

use super::{
    Painter,
    camera::{Camera, part_way, shifted},
    canvas::Stamp,
    font::Style,
};
use crate::{
    color::ColorExt,
    scene::{Cue, CueFrame, Look},
};
use delvers_content::defs::{Color, Pose};
use delvers_grid::{Pos, Rect};

/// The pixel offset at which each spark would end without gravity.
const SPARKS: [(f32, f32); 6] = [(-11.0, -7.0), (10.0, -9.0), (-5.0, -13.0), (12.0, -2.0), (-12.0, 1.0), (4.0, -12.0)];

/// Returns the horizontal offset of the screen shake, in pixels.
pub(super) fn jolt(cues: &[CueFrame]) -> i32 {
    let jolting = cues.iter().find(|(cue, _)| matches!(cue, Cue::Jolt));
    jolting.map_or(0, |(_, progress)| [2, -1, 1, 0][(progress * 3.0) as usize])
}

impl Painter<'_> {
    pub(super) fn cue(&mut self, cue: &Cue, progress: f32, camera: &Camera, view: Rect) {
        let fade = (progress * progress * 255.0) as u8;
        match cue {
            Cue::Death { look, body, faces_left } => {
                let scale = self.figure_scale(look, *body);
                let (bounds, stamp) =
                    (self.standing_bounds(look, *body, camera), Stamp { mirror: *faces_left, ..Stamp::default() });
                match self.posed_picture(look, Pose::Death, progress) {
                    Some(frame) => self.show_figure(look, Some(frame), bounds, scale, stamp),
                    None => {
                        let (squash, dissolve) =
                            ((progress * progress * 0.7 * bounds.h as f32) as i32, (progress * 16.0) as i32);
                        let tint = self.skin.bright.with_alpha(((1.0 - progress).powi(3) * 220.0) as u8);
                        let picture = self.idle_picture(look, 0);
                        self.show_figure(look, picture, bounds, scale, Stamp { tint, squash, dissolve, ..stamp });
                    }
                }
            }
            Cue::Sparks { at } => {
                let color =
                    self.skin.bright.toward(self.skin.warning, (progress * 255.0) as u8).with_alpha(u8::MAX - fade);
                for (dx, dy) in SPARKS {
                    let (flown, fallen) = (progress.sqrt(), 7.0 * progress * progress);
                    let spark = camera.tile(*at).centre().offset((dx * flown) as i32, (dy * flown + fallen) as i32);
                    let size = if progress < 0.4 { 2 } else { 1 };
                    self.canvas.fill(Rect::new(spark.x, spark.y, size, size), color);
                }
            }
            Cue::Burst { sprite, cells } => {
                let look = Look::of_sprite(sprite);
                let frame = self.posed_picture(&look, Pose::Idle, progress);
                cells
                    .iter()
                    .for_each(|&pos| self.show(&look, frame, camera.tile(pos), Stamp { fade, ..Stamp::default() }));
            }
            Cue::Flight { sprite, from, to } => {
                let look = Look::of_sprite(sprite);
                let frame = self.posed_picture(&look, Pose::Idle, progress);
                // Fainter copies trail the missile, so that its path shows even in a single frame.
                for (lag, fade) in [(0.24, 200), (0.12, 140), (0.0, 0)].into_iter().filter(|&(lag, _)| lag <= progress)
                {
                    let bounds = shifted(camera.tile(*from), part_way(*from, *to, progress - lag, self.side));
                    self.show(&look, frame, bounds, Stamp { mirror: to.x < from.x, fade, ..Stamp::default() });
                }
            }
            Cue::Overlay { sprite, at, .. } => {
                let look = Look::of_sprite(sprite);
                self.show(&look, self.posed_picture(&look, Pose::Idle, progress), camera.tile(*at), Stamp::default());
            }
            Cue::Caption { at, text, tone, row } => {
                let (tile, rise) = (camera.tile(*at), (progress.sqrt() * 10.0) as i32 + row * 8);
                let at = Pos::new(tile.x + (self.side - self.font.width(text, true)) / 2, tile.y - 5 - rise);
                self.font.write(
                    self.canvas,
                    text,
                    at,
                    Style { color: self.skin.tone(*tone), bold: true, outline: true },
                );
            }
            Cue::FadeIn => self.canvas.fill(view, Color::rgb(0).with_alpha(((1.0 - progress) * 255.0) as u8)),
            Cue::Slide { .. } | Cue::Lunge { .. } | Cue::Posed(_) | Cue::Flash | Cue::Jolt | Cue::Ending => {}
        }
    }
}
