//! Creatures on the map. Where a sprite has no frames for a pose, the whole of it hops, lunges or breathes instead.

use super::{
    Painter,
    canvas::Stamp,
    font::{self, Style},
    map::{Camera, TILE, part_way, scatter, shifted},
};
use crate::{
    color::{DANGER, INK, Shades},
    motion::Cue,
    scene::{Look, alertness_sign},
};
use delvers_content::defs::{Color, Pose};
use delvers_grid::{Direction, Pos, Rect};
use delvers_world::{Actor, ActorId, World};
use std::time::Duration;

const BREATH: Duration = Duration::from_millis(625);

/// From 0 up to 1 and back, as `progress` goes from 0 to 1.
pub(super) fn there_and_back(progress: f32) -> f32 {
    1.0 - (2.0 * progress - 1.0).abs()
}

impl Painter<'_> {
    pub(super) fn creatures(&mut self, world: &World, camera: &Camera) {
        self.fallen_hero(world.hero(), camera);
        let mut creatures: Vec<&Actor> = world
            .level()
            .actors()
            .filter(|actor| camera.cells().contains(actor.at) && self.app.shows_creature_at(actor.at))
            .collect();
        // Large figures go behind small ones, so that a boss never hides the hero.
        creatures.sort_by_cached_key(|actor| {
            (-self.standing_bounds(&Look::of_actor(actor, self.content), Rect::default()).h, actor.at)
        });
        creatures.iter().for_each(|actor| self.creature(actor, camera));
        creatures
            .iter()
            .filter(|actor| actor.is_hostile(self.content))
            .for_each(|actor| self.health_pips(actor, camera));
        creatures.iter().for_each(|actor| self.alertness(actor, camera));
    }

    fn alertness(&mut self, actor: &Actor, camera: &Camera) {
        let Some((sign, tone)) = alertness_sign(actor, self.content) else { return };
        let figure = shifted(
            self.standing_bounds(&Look::of_actor(actor, self.content), camera.tile(actor.at)),
            self.slide(actor),
        );
        let (sign, style) = (sign.to_string(), Style { color: self.skin.tone(tone), bold: true, outline: true });
        let at = Pos::new(figure.centre().x - font::width(&sign, true) / 2, figure.y - font::CAPITAL - 5);
        font::write(self.canvas, &sign, at, style);
    }

    fn fallen_hero(&mut self, hero: &Actor, camera: &Camera) {
        let is_falling = self.app.motion.cues().any(|(cue, _)| matches!(cue, Cue::Death { actor: ActorId::HERO, .. }));
        let look = Look::of_actor(hero, self.content);
        if let Some(body) = self.posed_picture(&look, Pose::Death, 1.0).filter(|_| !hero.is_alive() && !is_falling) {
            let stamp = Stamp { mirror: self.app.motion.faces_left(hero.id), ..Stamp::default() };
            self.show(&look, Some(body), self.standing_bounds(&look, camera.tile(hero.at)), stamp);
        }
    }

    /// How far behind its cell an actor still is, in pixels.
    pub(super) fn slide(&self, actor: &Actor) -> (i32, i32) {
        let sliding = self.app.motion.cues().find_map(|(cue, progress)| match cue {
            Cue::Slide { actor: id, from } if *id == actor.id && from.steps_to(actor.at) <= 3 => {
                Some(part_way(actor.at, *from, 1.0 - progress))
            }
            _ => None,
        });
        sliding.unwrap_or_default()
    }

    /// A creature stands on the bottom of its cell, and a tall one overflows upward.
    pub(super) fn standing_bounds(&self, look: &Look, tile: Rect) -> Rect {
        let height =
            look.sprite.as_ref().and_then(|sprite| self.content.picture(sprite)).map_or(TILE, |picture| picture.size.h);
        Rect { y: tile.bottom() - height, h: height, ..tile }
    }

    pub(super) fn creature(&mut self, actor: &Actor, camera: &Camera) {
        let (look, motion, offset) = (Look::of_actor(actor, self.content), &self.app.motion, scatter(actor.at));
        let mut bounds = shifted(self.standing_bounds(&look, camera.tile(actor.at)), self.slide(actor));
        let mut stamp = Stamp { mirror: motion.faces_left(actor.id), ..Stamp::default() };
        let mut picture = self.idle_picture(&look, offset);
        let has_one_frame =
            look.sprite.iter().filter_map(|it| self.content.animation(it)).all(|it| it.frames(Pose::Idle).len() == 1);
        stamp.squash = i32::from(has_one_frame && motion.idle_frame(2, BREATH, offset) == 1);
        for (cue, progress) in motion.cues() {
            match cue {
                Cue::Slide { actor: id, .. } if *id == actor.id => {
                    // A stride is two steps, so each step shows half of the frames.
                    let foot = ((actor.at.x + actor.at.y) & 1) as f32;
                    let stride = self.posed_picture(&look, Pose::Walk, (foot + progress) / 2.0);
                    bounds.y -= if stride.is_some() { 0 } else { (2.0 * there_and_back(progress)).round() as i32 };
                    picture = stride.or(picture);
                }
                Cue::Lunge { actor: id, toward } if *id == actor.id => {
                    let [direction, ..] = actor.at.directions_toward(*toward);
                    let reach = if actor.at.steps_to(*toward) > 2 { 0.15 } else { 0.35 };
                    bounds =
                        shifted(bounds, part_way(actor.at, actor.at.step(direction), reach * there_and_back(progress)));
                    picture = self.posed_picture(&look, Pose::Attack, progress).or(picture);
                }
                Cue::Posed { actor: id, pose } if *id == actor.id => {
                    let posed = self.posed_picture(&look, *pose, progress);
                    bounds.y -= if posed.is_some() { 0 } else { (3.0 * there_and_back(progress)).round() as i32 };
                    picture = posed.or(picture);
                }
                Cue::Flash { actor: id } if *id == actor.id => stamp.tint = Color::rgb(0xffffff).with_alpha(220),
                _ => {}
            }
        }
        // A translucent dark halo lifts it off the floor.
        for direction in Direction::ALL.into_iter().filter(|_| picture.is_some()) {
            self.show(&look, picture, shifted(bounds, direction.delta()), Stamp { tint: INK, fade: 160, ..stamp });
        }
        self.show(&look, picture, bounds, stamp);
    }

    fn health_pips(&mut self, actor: &Actor, camera: &Camera) {
        const WIDEST: i64 = 15;
        let (health, most) =
            (actor.health(self.content), actor.stat(self.content.game().vital_pool(), self.content).max(1));
        let figure = shifted(
            self.standing_bounds(&Look::of_actor(actor, self.content), camera.tile(actor.at)),
            self.slide(actor),
        );
        // A pip for each point while they fit, and then a plain bar.
        let pitch = [3, 2].into_iter().find(|pitch| most * pitch <= WIDEST + 5);
        let width = pitch.map_or(WIDEST, |pitch| most * pitch - 1);
        // Above a tall figure they would lie on whoever stands behind it.
        let y = if figure.h > TILE { figure.bottom() - 2 } else { figure.y - 3 };
        let bar = Rect::new(figure.x + (TILE - width as i32) / 2, y, width as i32, 2);
        let icons =
            actor.effects.iter().filter_map(|it| self.content.picture(self.content[&it.effect].sprite.as_ref()?));
        for (icon, row) in icons.filter(|icon| icon.size.w <= TILE / 2).zip(0..2) {
            self.canvas.stamp(icon, Pos::new(figure.right() - 4, figure.y + row * TILE / 2), Stamp::default());
        }
        self.canvas.fill(bar.grown(1), INK.with_alpha(220));
        for x in (0..width).filter(|x| pitch.is_none_or(|pitch| x % pitch != pitch - 1)) {
            let is_full = pitch.map_or(x * most < health * width, |pitch| x / pitch < health);
            self.canvas
                .fill(Rect { x: bar.x + x as i32, w: 1, ..bar }, if is_full { DANGER } else { Color::rgb(0x564753) });
        }
    }
}
