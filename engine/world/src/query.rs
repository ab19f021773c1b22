//! Questions about the world that scripts, screens and bots all ask.

use crate::{
    Actor, ActorId, Glow, World,
    script::{Facts, Rule, charge},
};
use delvers_grid::{Compass, Grid, Pos, Rect, field_of_view, line_of_sight};
use std::collections::BTreeSet;

/// The squared sight distance into or out of an opaque cell, such as a cloud: only the eight adjacent cells.
const SIGHT_IN_CLOUD: u32 = 2;

impl World {
    /// The actor on a cell, even one that is dying.
    pub fn actor_at(&self, pos: Pos) -> Option<&Actor> {
        self.actor(self.index.occupants.at(pos)?)
    }

    /// Whether the cell has no wall, no solid prop and no terrain that keeps the game's hero out. An actor may be on it.
    #[inline]
    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.index.cells.walkable.at(pos)
    }

    #[inline]
    pub fn is_free(&self, pos: Pos) -> bool {
        self.is_walkable(pos) && self.index.occupants.at(pos).is_none()
    }

    /// Whether the hero sees the cell now.
    #[inline]
    pub fn is_visible(&self, pos: Pos) -> bool {
        self.index.visible.at(pos)
    }

    /// Whether the hero could see someone standing on the cell. The edge of a cloud shows, but not who is in it.
    #[inline]
    pub fn is_revealed(&self, pos: Pos) -> bool {
        self.is_unclouded(pos) && !self.index.hidden_actor_cells.contains(&pos)
    }

    /// Returns the cells of `area` that the hero sees now.
    pub fn visible_cells_in(&self, area: Rect) -> impl Iterator<Item = Pos> {
        (area.y..area.bottom()).flat_map(move |y| {
            let row = self.index.visible.row(y).iter().zip(0..area.right()).skip(area.x.max(0) as usize);
            row.filter(|(is_visible, _)| **is_visible).map(move |(_, x)| Pos::new(x, y))
        })
    }

    #[inline]
    fn is_unclouded(&self, pos: Pos) -> bool {
        self.is_visible(pos) && (!self.is_opaque(pos) || pos.distance_squared(self.hero().at) <= SIGHT_IN_CLOUD)
    }

    /// The enemies that the hero sees, nearest first.
    pub fn enemies_in_sight(&self) -> Vec<&Actor> {
        let in_sight = |actor: &&Actor| actor.id != ActorId::HERO && self.shows(actor) && self.is_hostile(actor);
        let mut enemies: Vec<&Actor> = self.level().actors().filter(in_sight).collect();
        enemies.sort_by_cached_key(|enemy| (self.steps(self.body_of(enemy), self.hero().at), enemy.at));
        enemies
    }

    /// The directions in which the game's actors step.
    #[inline]
    pub fn compass(&self) -> Compass {
        self.content().game().directions
    }

    /// The number of steps between the nearest cells of two places, ignoring walls.
    #[inline]
    pub fn steps(&self, from: impl Into<Rect>, to: impl Into<Rect>) -> u32 {
        self.compass().steps(from, to)
    }

    /// The cells that an actor on the level fills.
    #[inline]
    pub fn body_of(&self, actor: &Actor) -> Rect {
        // The index says at a glance that an actor is small, as nearly all are.
        let is_small = actor.is_alive() && self.index.occupants.at(actor.at.offset(1, 0)) != Some(actor.id);
        if is_small { actor.at.into() } else { actor.body(self.content()) }
    }

    /// Whether the hero sees any part of the actor.
    #[inline]
    pub fn shows(&self, actor: &Actor) -> bool {
        self.is_revealed(actor.at)
            || Some(self.body_of(actor)).is_some_and(|it| it.w > 1 && it.cells().any(|pos| self.is_revealed(pos)))
    }

    /// The cell to aim at an actor by: of those that the hero sees, the nearest.
    pub fn cell_to_aim_at(&self, actor: &Actor) -> Pos {
        let cells = self.body_of(actor).cells();
        cells.min_by_key(|&pos| (!self.is_revealed(pos), pos.steps_to(self.hero().at))).unwrap_or(actor.at)
    }

    /// The cells to aim at the enemies in sight by, nearest first.
    pub fn enemy_cells(&self) -> Vec<Pos> {
        self.enemies_in_sight().into_iter().map(|enemy| self.cell_to_aim_at(enemy)).collect()
    }

    /// The open cells in the square of `radius` around `centre` that can be reached from it without crossing a wall or an
    /// airtight terrain.
    pub fn square(&self, centre: impl Into<Rect>, radius: i32) -> Vec<Pos> {
        let (layout, centre): (_, Rect) = (self.level().layout(), centre.into());
        let (bounds, mut reached, mut waiting) =
            (centre.grown(radius), BTreeSet::new(), Vec::from_iter(centre.cells()));
        while let Some(pos) = waiting.pop() {
            if layout.is_open(pos)
                && bounds.contains(pos)
                && reached.insert(pos)
                && (centre.contains(pos) || self.index.cells.airy.at(pos))
            {
                waiting.extend(self.compass().neighbours(pos));
            }
        }
        reached.into_iter().collect()
    }

    #[inline]
    pub(crate) fn is_opaque(&self, pos: Pos) -> bool {
        self.index.cells.opaque.get(pos).is_none_or(|&opaque| opaque) || self.is_veiled(pos)
    }

    /// Returns [`World::is_opaque`] for a caller that asks about many cells.
    #[inline]
    pub(crate) fn opacity(&self) -> impl Fn(Pos) -> bool {
        let (cells, has_veil) =
            (&self.index.cells.opaque, self.index.fields.iter().any(|it| it.def.opaque_at.is_some()));
        move |pos| cells.get(pos).is_none_or(|&opaque| opaque) || has_veil && self.is_veiled(pos)
    }

    /// A straight line of cells after `from`, in the direction nearest to `toward`, up to a wall or an airtight terrain.
    pub(crate) fn ray(&self, from: Pos, toward: Pos, length: usize) -> impl Iterator<Item = Pos> {
        let direction = self.compass().toward(from, toward);
        let cells = std::iter::successors(Some(from.step(direction)), move |pos| Some(pos.step(direction)));
        cells.take(length).take_while(|&pos| self.index.cells.airy.at(pos))
    }

    /// Whether nothing blocks the view between two cells, however far apart.
    pub(crate) fn is_clear_between(&self, from: Pos, to: Pos) -> bool {
        let bounds = self.level().layout().bounds();
        if !bounds.contains(from) || !bounds.contains(to) {
            return false;
        }
        charge(from.distance_squared(to) as usize / 16);
        let in_cloud = self.is_opaque(from) || self.is_opaque(to);
        (!in_cloud || from.distance_squared(to) <= SIGHT_IN_CLOUD) && line_of_sight(from, to, self.opacity())
    }

    /// Whether `viewer` can see any cell of a place. The hero is also limited by sight range, and cannot see into unexplored rooms.
    pub(crate) fn sees(&mut self, viewer: ActorId, place: impl Into<Rect>) -> bool {
        let Some(body) = self.actor(viewer).map(|viewer| self.body_of(viewer)) else { return false };
        place.into().cells().any(|pos| {
            let from = body.corner();
            let is_lit = viewer != ActorId::HERO
                || (!self.level().is_unexplored(pos)
                    && (from.distance_squared(pos) <= self.sight_squared() || self.is_lit_for(from, pos)));
            is_lit && body.cells().any(|from| self.is_clear_between(from, pos))
        })
    }

    fn sight_squared(&mut self) -> u32 {
        let usual = i64::from(self.content().game().sight.get());
        self.rule(Rule::Sight, ActorId::HERO, usual, Facts::none).clamp(0, u32::MAX.into()) as u32
    }

    pub(crate) fn update_visibility(&mut self) {
        let origin = self.hero().at;
        let sight_squared =
            if self.is_opaque(origin) { self.sight_squared().min(SIGHT_IN_CLOUD) } else { self.sight_squared() };
        let mut visible = Grid::filled(self.level().layout().size(), false);
        let mut seen = std::mem::take(&mut self.state.level.seen);
        let (level, is_opaque) = (self.level(), self.opacity());
        let unexplored = level.unexplored_rooms();
        let is_hidden =
            |pos| level.layout().room_at(pos).is_some_and(|room| unexplored.get(usize::from(room.0)) == Some(&true));
        let glows = if self.is_opaque(origin) { Vec::new() } else { self.glows_seen_from(origin) };
        let reach = if glows.is_empty() { sight_squared } else { sight_squared.max(Glow::SIGHT_SQUARED) };
        let is_lit = |pos: Pos| {
            reach == sight_squared
                || pos.distance_squared(origin) <= sight_squared
                || glows.iter().any(|it| it.shows(pos))
        };
        let reveal = |pos| {
            if !is_hidden(pos) && is_lit(pos) {
                visible.set(pos, true);
                seen.set(pos, true);
            }
        };
        field_of_view(origin, reach, |pos| is_opaque(pos) || is_hidden(pos), reveal);
        drop(is_opaque);
        self.state.level.seen = seen;
        let others =
            self.level().actors().filter(|actor| actor.id != ActorId::HERO).map(|it| (it.id, self.body_of(it)));
        let others: Vec<(ActorId, Rect)> = others.filter(|(_, body)| body.cells().any(|pos| visible.at(pos))).collect();
        self.index.hidden_actor_cells =
            others.into_iter().filter(|&(id, _)| self.is_hidden(id)).flat_map(|(_, body)| body.cells()).collect();
        self.index.visible = visible;
    }

    pub(crate) fn is_hidden(&mut self, id: ActorId) -> bool {
        self.rule(Rule::Hidden, id, false, Facts::none)
    }

    /// Charges the running script's budget for a search of the whole level.
    pub(crate) fn charge_for_search(&self) {
        let size = self.level().layout().size();
        charge((size.w * size.h) as usize / 32);
    }

    /// The free, suitable cell that is the shortest walk from `pos`.
    pub(crate) fn nearest_free(&self, pos: Pos, is_suitable: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.nearest_open_to(pos, self.rules.ground().usual_ways, is_suitable)
    }
}
