//! Draws creatures on the map. Where a sprite has no frames for a pose, the whole sprite hops, lunges or breathes.

use super::{
    Painter,
    camera::{Camera, animation_offset, part_way, shifted, triangle_wave},
    canvas::Stamp,
    font::{self, Style},
};
use crate::{
    color::{ColorExt, DANGER, INK},
    scene::{Creature, Cue, Health, Look, MapScene},
};
use delvers_content::{
    Picture,
    defs::{Color, Pose},
};
use delvers_grid::{Direction, Pos, Rect};
use std::time::Duration;

const BREATH: Duration = Duration::from_millis(625);

/// Returns the pixel offset from its cell of a creature that is in the middle of a step.
pub(super) fn slide(creature: &Creature, side: i32) -> (i32, i32) {
    let sliding = creature.cues.iter().find_map(|(cue, progress)| match cue {
        Cue::Slide { from } if from.steps_to(creature.body.corner()) <= 3 => {
            Some(part_way(creature.body.corner(), *from, 1.0 - progress, side))
        }
        _ => None,
    });
    sliding.unwrap_or_default()
}

impl Painter<'_> {
    pub(super) fn creatures(&mut self, map: &MapScene, camera: &Camera) {
        if map.has_hero_fallen {
            self.fallen_hero(&map.hero, camera);
        }
        let mut creatures: Vec<&Creature> =
            map.creatures.iter().filter(|it| !camera.cells().overlap(it.body).is_empty()).collect();
        // Large figures go behind small ones, so that a boss never hides the hero.
        creatures.sort_by_cached_key(|it| (-self.standing_bounds(&it.look, it.body, camera).h, it.body.corner()));
        creatures.iter().for_each(|creature| self.creature(creature, camera));
        creatures.iter().for_each(|creature| self.health_pips(creature, camera));
        creatures.iter().for_each(|creature| self.alert_sign(creature, camera));
    }

    /// Returns the box of a creature's figure, including the offset of a step in progress.
    fn figure_bounds(&self, creature: &Creature, camera: &Camera) -> Rect {
        shifted(self.standing_bounds(&creature.look, creature.body, camera), slide(creature, self.side))
    }

    fn alert_sign(&mut self, creature: &Creature, camera: &Camera) {
        let Some((sign, tone)) = creature.alert_sign else { return };
        let figure = self.figure_bounds(creature, camera);
        let (sign, style) = (sign.to_string(), Style { color: self.skin.tone(tone), bold: true, outline: true });
        let at = Pos::new(figure.centre().x - self.font.width(&sign, true) / 2, figure.y - font::CAP_HEIGHT - 5);
        self.font.write(self.canvas, &sign, at, style);
    }

    fn fallen_hero(&mut self, hero: &Creature, camera: &Camera) {
        if let Some(body) = self.posed_picture(&hero.look, Pose::Death, 1.0) {
            let stamp = Stamp { mirror: hero.faces_left, ..Stamp::default() };
            self.show(&hero.look, Some(body), self.standing_bounds(&hero.look, hero.body, camera), stamp);
        }
    }

    /// Returns the box of a figure that stands on the bottom of its cells. A tall figure overflows upward.
    pub(super) fn standing_bounds(&self, look: &Look, body: Rect, camera: &Camera) -> Rect {
        let (tile, side) = (camera.tile(body.corner()), body.w * self.side);
        let picture = look.sprite.as_ref().and_then(|sprite| self.content.picture(sprite));
        let height = picture.map_or(side, |picture| picture.size.h * self.figure_scale(look, body));
        Rect::new(tile.x, tile.y + side - height, side, height)
    }

    /// A sprite that was drawn for fewer cells than the creature fills is enlarged to fill them.
    pub(super) fn figure_scale(&self, look: &Look, body: Rect) -> i32 {
        let picture = look.sprite.as_ref().and_then(|sprite| self.content.picture(sprite));
        picture.map_or(body.w, |it| (body.w * self.side / it.size.w.max(self.side)).max(1))
    }

    /// Like `show_enlarged`. A glyph cannot be enlarged, so it is repeated on each cell.
    pub(super) fn show_figure(
        &mut self,
        look: &Look,
        picture: Option<&Picture>,
        bounds: Rect,
        scale: i32,
        stamp: Stamp,
    ) {
        if picture.is_some() {
            return self.show_enlarged(look, picture, bounds, scale, stamp);
        }
        for Pos { x, y } in Rect::new(0, 0, scale, scale).cells() {
            self.show(look, None, Rect::square(bounds.corner().offset(x * self.side, y * self.side), self.side), stamp);
        }
    }

    pub(super) fn creature(&mut self, creature: &Creature, camera: &Camera) {
        let (look, offset) = (&creature.look, animation_offset(creature.body.corner()));
        let mut bounds = self.figure_bounds(creature, camera);
        let mut stamp = Stamp { mirror: creature.faces_left, ..Stamp::default() };
        let mut picture = self.idle_picture(look, offset);
        let has_one_frame =
            look.sprite.iter().filter_map(|it| self.content.animation(it)).all(|it| it.frames(Pose::Idle).len() == 1);
        stamp.squash = i32::from(has_one_frame && self.beat.frame(2, BREATH, offset) == 1);
        for &(ref cue, progress) in &creature.cues {
            match cue {
                Cue::Slide { .. } => {
                    // A stride is two steps, so each step shows half of the frames.
                    let foot = ((creature.body.corner().x + creature.body.corner().y) & 1) as f32;
                    let stride = self.posed_picture(look, Pose::Walk, (foot + progress) / 2.0);
                    bounds.y -= if stride.is_some() { 0 } else { (2.0 * triangle_wave(progress)).round() as i32 };
                    picture = stride.or(picture);
                }
                Cue::Lunge { toward } => {
                    let from = creature.body.nearest_to(*toward);
                    let compass = self.content.game().directions;
                    let direction = compass.toward(from, *toward);
                    let reach = if compass.steps(from, *toward) > 2 { 0.15 } else { 0.35 };
                    bounds = shifted(
                        bounds,
                        part_way(from, from.step(direction), reach * triangle_wave(progress), self.side),
                    );
                    picture = self.posed_picture(look, Pose::Attack, progress).or(picture);
                }
                Cue::Posed(pose) => {
                    let posed = self.posed_picture(look, *pose, progress);
                    bounds.y -= if posed.is_some() { 0 } else { (3.0 * triangle_wave(progress)).round() as i32 };
                    picture = posed.or(picture);
                }
                Cue::Flash => stamp.tint = Color::rgb(0xffffff).with_alpha(220),
                _ => {}
            }
        }
        let scale = self.figure_scale(look, creature.body);
        // A translucent dark outline makes the creature stand out from the floor. An aura takes its place.
        let outline = match creature.aura {
            Some(tint) => Stamp { tint, fade: if self.beat.frame(2, BREATH, offset) == 0 { 0 } else { 60 }, ..stamp },
            None => Stamp { tint: INK, fade: 160, ..stamp },
        };
        for direction in Direction::SIDES.into_iter().filter(|_| picture.is_some()) {
            self.show_enlarged(look, picture, shifted(bounds, direction.delta()), scale, outline);
        }
        self.show_figure(look, picture, bounds, scale, stamp);
    }

    fn health_pips(&mut self, creature: &Creature, camera: &Camera) {
        let widest = i64::from(creature.body.w * self.side - 1);
        let Some(Health { is_hostile, left, most, ref effect_icons }) = creature.health else { return };
        let figure = self.figure_bounds(creature, camera);
        // Health is one pip per point while the pips fit, and otherwise a plain bar.
        let pitch = [3, 2].into_iter().find(|pitch| most * pitch <= widest + 5);
        let width = pitch.map_or(widest, |pitch| most * pitch - 1);
        // Above a tall figure, the bar would cover whoever stands behind it, so it goes at the feet.
        let y = if figure.h > self.side { figure.bottom() - 2 } else { figure.y - 3 };
        let bar = Rect::new(figure.x + (figure.w - width as i32) / 2, y, width as i32, 2);
        let icons = effect_icons.iter().filter_map(|icon| self.content.picture(icon));
        for (icon, row) in icons.filter(|icon| icon.size.w <= self.side / 2).zip(0..2) {
            self.canvas.stamp(icon, Pos::new(figure.right() - 4, figure.y + row * self.side / 2), Stamp::default());
        }
        // A light frame marks a peaceful creature's bar, so that colour is not the only sign.
        let (frame, full) = if is_hostile { (INK, DANGER) } else { (self.skin.bright, self.skin.good) };
        self.canvas.fill(bar.grown(1), frame.with_alpha(220));
        for x in (0..width).filter(|x| pitch.is_none_or(|pitch| x % pitch != pitch - 1)) {
            let is_full = pitch.map_or(x * most < left * width, |pitch| x / pitch < left);
            self.canvas
                .fill(Rect { x: bar.x + x as i32, w: 1, ..bar }, if is_full { full } else { Color::rgb(0x564753) });
        }
    }
}
